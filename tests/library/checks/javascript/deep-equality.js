assert.ok(agree({ a: [1, { b: new Date(5) }], c: NaN }, { c: NaN, a: [1, { b: new Date(5) }] }));
for (const [a, b] of [
  [[], {}], [1, "1"], [[1, 2], [2, 1]], [new Date(1), new Date(2)], [null, {}],
  [{ a: 1 }, { a: 1, b: 2 }], [{ a: undefined }, { b: undefined }],
]) assert.equal(agree(a, b), false);
assert.ok(agree(new Map(), new Map([[1, 2]])));
assert.equal(agree({ a: 1, get b() { throw new Error("read"); } }, { a: 2, b: 0 }), false);

const ring = () => { const node = {}; node.next = node; return node; };
assert.throws(() => agree(ring(), ring()), RangeError);
