assert.deepEqual(strip(6, 12), [1, "…", 5, 6, 7, "…", 12]);
assert.deepEqual(strip(4, 5), [1, "…", 3, 4, 5]);
assert.deepEqual(strip(1, 0), []);
assert.deepEqual(strip(99, 5), [1, "…", 5]);
assert.equal(strip(500, 1000, 3).length, 2 * 3 + 5);
