async function drain(source) {
  const all = [];
  for await (const item of source) all.push(item);
  return all;
}
const pages = {
  null: { items: [1, 1], next: "a" },
  a: { items: [], next: "b" },
  b: { items: [3], next: null },
};
const asked = [];
const request = async ({ cursor }) => (asked.push(cursor), pages[cursor]);
assert.deepEqual(await drain(records(request)), [1, 1, 3]);
assert.deepEqual(asked.splice(0), [null, "a", "b"]);

const controller = new AbortController();
const stream = records(request, { signal: controller.signal });
await stream.next();
controller.abort();
assert.equal((await stream.next()).value, 1);
await assert.rejects(stream.next(), { name: "AbortError" });
assert.deepEqual(asked, [null]);

await assert.rejects(drain(records(async () => ({ items: [], next: "x" }))), /Bad cursor/);
await assert.rejects(drain(records(() => Promise.reject(new Error("500")))), /500/);
