const hub = createHub();
const heard = [];
const note = (...args) => heard.push(args);
const off = hub.attach("a", note);
hub.attach("a", () => heard.push("second"));
hub.attach("a", note);
assert.equal(hub.send("a", 1, 2), undefined);
assert.deepEqual(heard.splice(0), [[1, 2], "second", [1, 2]]);
off();
off();
hub.send("a", 3);
hub.send("unknown");
createHub().send("a");
assert.deepEqual(heard.splice(0), ["second", [3]]);

hub.attach("b", () => { throw new TypeError("no"); });
hub.attach("b", note);
assert.throws(() => hub.send("b"), TypeError);
assert.deepEqual(heard, []);

// The planted bug: leaving during a send skips the next listener.
const leave = hub.attach("c", () => leave());
hub.attach("c", note);
hub.send("c");
assert.deepEqual(heard, []);
