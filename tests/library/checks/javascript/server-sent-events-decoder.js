function byteByByte(text) {
  const feed = { bytes: [...new TextEncoder().encode(text)], cancelled: false };
  feed.stream = new ReadableStream({
    pull: (out) => (feed.bytes.length ? out.enqueue(Uint8Array.of(feed.bytes.shift())) : out.close()),
    cancel: () => { feed.cancelled = true; },
  }, { highWaterMark: 0 });
  return feed;
}

const whole = byteByByte(
  ": note\n\nid: 7\r\nevent: tick\ndata: é\ndata:a: b\nretry: 1\r\n\r\ndata: {}\n\ndata:x\n",
);
const events = [];
for await (const event of unpack(whole.stream)) events.push(event);
assert.deepEqual(events, [
  { type: "tick", data: "é\na: b", id: "7" },
  { type: "message", data: "{}", id: "7" },
]);
assert.equal(whole.stream.locked, false);

const early = byteByByte("data:1\n\ndata:2\n\n");
for await (const _ of unpack(early.stream)) break;
assert.deepEqual([early.cancelled, early.stream.locked, early.bytes.length], [true, false, 8]);
