const rows = [{ id: 2, v: "a" }, { id: 1, v: "b" }, { id: 2, v: "c" }];
assert.deepEqual(thin(rows, (row) => row.id).map((row) => row.v), ["a", "b"]);
assert.equal(rows.length, 3);
assert.deepEqual(thin([]), []);
assert.equal(thin([{}, {}]).length, 2);
assert.deepEqual(thin([3, 1, 3, 2]), [...new Set([3, 1, 3, 2])]);
