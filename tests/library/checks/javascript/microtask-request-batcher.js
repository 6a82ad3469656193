const batches = [];
const lookup = createGetter(async (ids) => {
  batches.push(ids);
  return [{ id: 2 }, { id: 1 }];
});
const asked = [lookup(1), lookup(2), lookup(1), lookup("1")];
assert.equal(asked[0], asked[2]);
assert.deepEqual(batches, []);
const settled = await Promise.allSettled(asked);
assert.deepEqual(settled.map((one) => one.value?.id ?? one.reason.name), [1, 2, 1, "RangeError"]);
await lookup(1);
await lookup(2);
assert.deepEqual(batches.splice(0), [[1, 2, "1"], [1], [2]]);

const stuck = createGetter((ids) => new Promise(() => batches.push(ids)));
stuck(1);
await null;
stuck(2);
await null;
assert.deepEqual(batches, [[1], [2]]);

const broken = createGetter(() => { throw new Error("down"); });
await Promise.all([1, 2].map((id) => assert.rejects(broken(id), /down/)));
