const raw = { useA: true, a: 1, b: 10, n: 0, user: { name: "a" } };
const state = wrap(raw);
const seen = [];
const stop = launch(() => seen.push(state.useA ? state.a : state.b));
state.b = 11;
state.a = 1;
state.a = 2;
state.useA = false;
state.a = 3;
raw.b = 12;
delete state.b;
stop();
state.b = 13;
assert.deepEqual(seen.splice(0), [1, 2, 11]);

launch(() => state.n++);
assert.equal(state.n, 1);

launch(() => seen.push(state.user.name));
state.user.name = "x";
assert.deepEqual(seen.splice(0), ["a"]);

launch(() => {
  assert.throws(() => launch(() => null.x), TypeError);
  seen.push(state.a);
});
state.a = 4;
assert.deepEqual(seen.splice(0), [3, 4]);

launch(async () => { await null; seen.push(state.b); });
await null;
state.b = 14;
await null;
assert.deepEqual(seen, [13]);
