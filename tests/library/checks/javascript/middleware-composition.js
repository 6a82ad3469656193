const layer = (name) => async (log, next) => {
  log.push(`${name} in`);
  await next();
  log.push(`${name} out`);
};
const layers = [layer("a"), layer("b")];
const handle = weave(layers);
layers.push(layer("late"));
const logs = [[], []];
await Promise.all(logs.map((log) => handle(log, (same) => same.push("tail"))));
for (const log of logs) assert.deepEqual(log, ["a in", "b in", "tail", "b out", "a out"]);

await assert.rejects(weave([async (_, next) => { await next(); await next(); }])({}), /step 0/);
await assert.rejects(weave([() => null.x])({}), TypeError);
assert.equal(await weave([() => "early", () => null.x])({}, () => null.x), "early");
assert.equal(await weave([])({}), undefined);
const forever = () => new Promise(() => {});
assert.equal(await weave([(_, next) => { next(); return "left"; }, forever])({}), "left");
