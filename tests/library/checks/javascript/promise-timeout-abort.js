const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const signals = [];
assert.equal(await supervise(async (signal) => (signals.push(signal), 7), 1), 7);
await assert.rejects(
  supervise(async (signal) => { signals.push(signal); throw new TypeError("own"); }, 1),
  TypeError,
);
await pause(10);
assert.deepEqual(signals.map((signal) => signal.aborted), [false, false]);

let work;
const stubborn = (signal) => (work = pause(30).then(() => signal.aborted));
await assert.rejects(supervise(stubborn, 1), /No answer after 1 ms/);
assert.equal(await work, true);

const busy = async () => { for (const end = Date.now() + 10; Date.now() < end; ); return "done"; };
assert.equal(await supervise(busy, 1), "done");
