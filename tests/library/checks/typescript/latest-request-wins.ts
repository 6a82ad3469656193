type Call = { signal: AbortSignal; resolve(data: string): void; reject(error: unknown): void };
const calls: Call[] = [];
const views: View<string>[] = [];
const search = connect<string, string>(
  (_, signal) => new Promise((resolve, reject) => calls.push({ signal, resolve, reject })),
  (view) => views.push(view),
);

const runs = [search("a"), search("ab"), search("abc")];
assert.deepEqual(views.splice(0).map((view) => view.phase), ["busy", "busy", "busy"]);
assert.deepEqual(calls.map((call) => call.signal.aborted), [true, true, false]);
calls[2].resolve("new");
await runs[2];
calls[0].resolve("old");
calls[1].reject(calls[1].signal.reason);
await Promise.all(runs);
assert.deepEqual(views.splice(0), [{ phase: "ready", data: "new" }]);

const failing = search("abc");
calls[3].reject("down");
assert.equal(await failing, undefined);
assert.deepEqual(views, [{ phase: "busy" }, { phase: "failed", error: "down" }]);
