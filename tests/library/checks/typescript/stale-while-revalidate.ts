let now = 0;
Date.now = () => now;
let loads = 0;
const shelf = new Shelf(async () => loads++, 100);
assert.deepEqual(await Promise.all([shelf.get("k"), shelf.get("k")]), [0, 0]);
now = 99;
assert.deepEqual([await shelf.get("k"), loads], [0, 1]);
now = 100;
assert.deepEqual([await shelf.get("k"), loads], [0, 2]);
now = 1e9;
assert.equal(await shelf.get("k"), 1);

let pulls = 0;
const restless = new Shelf(async () => (pulls++, null), 0);
await restless.get("k");
assert.deepEqual([await restless.get("k"), pulls], [null, 2]);

// The planted bug: one failure is replayed for good.
let tries = 0;
const flaky = new Shelf(async () => {
  if (++tries === 1) throw new Error("down");
  return "up";
}, 100);
await assert.rejects(flaky.get("k"));
await assert.rejects(flaky.get("k"));
assert.equal(tries, 1);
