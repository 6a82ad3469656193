const names = ["file10", "File2", "file", "b", "3x"];
assert.deepEqual(arrange(names), ["3x", "b", "file", "File2", "file10"]);
assert.equal(names[0], "file10");
assert.deepEqual(arrange(["a7", "a07"]), ["a7", "a07"]);
assert.deepEqual(arrange(["a07", "a7"]), ["a07", "a7"]);
assert.deepEqual(arrange(["1.10", "1.5"]), ["1.5", "1.10"]);
assert.deepEqual([...names].sort(new Intl.Collator("en", { numeric: true }).compare), arrange(names));
