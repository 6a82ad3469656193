assert.deepEqual(decode("[1,[20,[]],3]"), [1, [20, []], 3]);
assert.deepEqual(["[]", "7", "0"].map(decode), [[], 7, 0]);
for (const text of ["", "[1, 2]", "[1,]", "[1]x", "[1", "-1", "1.5"]) {
  assert.equal(decode(text), null);
}
assert.deepEqual(fork(link(bit(/a/y), () => bit(/x/y)), bit(/ab/y))("ab", 0), ["ab", 2]);
assert.equal(bit(/b/y)("ab", 0), null);
assert.deepEqual(bit(/b/g)("ab", 0), ["b", 2]);
assert.throws(() => decode(`[${"1,".repeat(100_000)}1]`));
