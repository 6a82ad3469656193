const timers = new Map();
let now = 0;
let lastId = 0;
globalThis.setTimeout = (run, wait) => (timers.set(++lastId, { run, at: now + wait }), lastId);
globalThis.clearTimeout = (id) => timers.delete(id);
function advance(ms) {
  now += ms;
  for (const [id, { run, at }] of timers) if (at <= now && timers.delete(id)) run();
}

const runs = [];
const host = { save: debounce(function (n) { return runs.push([this, n]); }, 100) };
for (let n = 1; n <= 50; n++) {
  assert.equal(host.save(n), undefined);
  advance(10);
}
assert.deepEqual(runs, []);
advance(90);
assert.deepEqual(runs.splice(0), [[host, 50]]);

host.save(1);
host.save.cancel();
advance(100);
assert.deepEqual(runs, []);
host.save(2);
advance(100);
assert.deepEqual(runs, [[host, 2]]);
