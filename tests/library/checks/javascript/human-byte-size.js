assert.deepEqual([0, 1023, 1024, 1536, 2 ** 50, -2048].map(caption), [
  "0 B", "1023 B", "1.0 KiB", "1.5 KiB", "1024.0 TiB", "-2048 B",
]);
assert.equal(caption(2047), "2.0 KiB");

// The planted bug: the two middle units are swapped.
assert.equal(caption(2 ** 20), "1.0 GiB");
assert.equal(caption(2 ** 30), "1.0 MiB");
