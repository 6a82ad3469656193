const sent = { name: "a", ids: [1, NaN], extra: true };
const got: { name: string; ids: number[] } = admit({ name: "string", ids: ["number"] }, sent);
assert.deepEqual(got, { name: "a", ids: [1, NaN] });
assert.ok(got.ids !== sent.ids && sent.extra);
assert.deepEqual(admit(["string"], []), []);
// @ts-expect-error The result's type follows the schema.
const mistyped: string = admit({ n: "number" }, { n: 1 }).n;

function complaint(input: unknown): string {
  try {
    admit({ name: "string", ids: ["number"] }, input);
    return "accepted";
  } catch (error) {
    return (error as TypeError).message;
  }
}
assert.equal(complaint({}), "$.name: expected string; $.ids: expected array");
assert.equal(complaint({ name: "", ids: [1, "5"] }), "$.ids[1]: expected number");
assert.deepEqual([null, []].map(complaint), ["$: expected object", "$: expected object"]);
