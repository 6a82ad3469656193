assert.deepEqual([...readFields("?a=1&b+c=x+y%2B?&a=2=3&&debug")], [
  ["a", ["1", "2=3"]],
  ["b c", ["x y+?"]],
  ["debug", [""]],
]);
assert.equal(readFields("").size, 0);
assert.throws(() => readFields("a=100%"), URIError);
assert.deepEqual(readFields("a=1&a=2").get("a"), new URLSearchParams("a=1&a=2").getAll("a"));
