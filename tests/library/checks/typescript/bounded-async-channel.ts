const idle = () => new Promise((resolve) => setTimeout(resolve));
const log: string[] = [];
function offer<T>(conduit: Conduit<T>, item: T) {
  conduit.put(item).then(() => log.push(`sent ${item}`), () => log.push(`failed ${item}`));
}

const narrow = new Conduit<number | undefined>(1);
for (const item of [1, undefined, 3]) offer(narrow, item);
await idle();
assert.deepEqual(log.splice(0), ["sent 1"]);
for await (const item of narrow) {
  assert.equal(item, 1);
  break;
}
await idle();
assert.deepEqual(log.splice(0), ["sent undefined"]);
narrow.end();
await assert.rejects(narrow.put(4));
assert.deepEqual(await narrow.next(), { done: false, value: undefined });
assert.ok((await narrow.next()).done);
await idle();
assert.deepEqual(log.splice(0), ["failed 3"]);

const direct = new Conduit<string>(0);
offer(direct, "a");
await idle();
assert.deepEqual(log, []);
assert.equal((await direct.next()).value, "a");
const waiting = [direct.next(), direct.next()];
await direct.put("b");
direct.end();
assert.deepEqual((await Promise.all(waiting)).map((step) => step.done || step.value), ["b", true]);
