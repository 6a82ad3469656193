const outcomes = ["1", "65535", "0", "65536", "1.5", "true", "", "eighty"].map(readPort);
assert.deepEqual(
  outcomes.map((box) => (box.ok ? box.value : box.error)),
  [1, 65535, "range", "range", "range", "range", "syntax", "syntax"],
);
// @ts-expect-error The value is out of reach until `ok` has been checked.
readPort("1").value;

const explode = (): Box<number, "late"> => { throw new Error("step"); };
assert.deepEqual(pipe(readPort(""), explode), { ok: false, error: "syntax" });
assert.throws(() => pipe(readPort("1"), explode));

const rejected = Promise.reject(new Error("later"));
rejected.catch(() => {});
assert.ok(attempt(() => rejected, "failed").ok);
