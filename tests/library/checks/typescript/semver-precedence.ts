const ascending = [
  "1.0.0-9", "1.0.0-alpha", "1.0.0-rc", "1.0.0-rc.2", "1.0.0-rc.10",
  "1.0.0", "v1.2.9", "1.10.0", "2.0.0-rc",
];
assert.deepEqual([...ascending].reverse().sort(order), ascending);
assert.equal(order("1.0.0+a", "1.0.0+b"), 0);
assert.equal(order("5.0.0", "1.0.0"), 4);
assert.equal(order("9007199254740992.0.0", "9007199254740993.0.0"), 0);
assert.throws(() => order("1.0", "1.0.0"));
assert.ok(order("1.0.0-rc.1", "1.0.0") < 0 && order("1.0.0", "1.0.0-rc.1") > 0);
