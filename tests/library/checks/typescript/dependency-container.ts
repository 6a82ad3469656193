const log: string[] = [];
const service = (name: string, ...needs: Recipe<string>[]): Recipe<string> => ({
  name,
  make: (need) => (needs.forEach((other) => need(other)), log.push(name), name),
  drop: async () => {
    log.push(name);
    if (name.length === 1) throw new Error(name);
  },
});
const db = service("db");
const scope = new Scope();
const app: string = scope.need(service("app", service("a", db), service("b", db)));
assert.deepEqual([app, log.splice(0)], ["app", ["db", "a", "b", "app"]]);
const failures = await scope.finish().catch((error: AggregateError) => error.errors.length);
assert.deepEqual([failures, log.splice(0)], [2, ["app", "b", "a", "db"]]);
scope.need(db);
scope.need(service("db"));
assert.deepEqual(log, ["db", "db"]);

const egg: Recipe<number> = { name: "egg", make: (need) => need(hen) };
const hen: Recipe<number> = { name: "hen", make: (need) => need(egg) };
assert.equal(await (async () => scope.need(egg))().catch(String), "Error: egg -> hen -> egg");

let tries = 0;
const flaky: Recipe<number> = {
  name: "flaky",
  make: () => { if (++tries === 1) throw new Error("down"); return tries; },
};
assert.throws(() => scope.need(flaky));
assert.equal(scope.need(flaky), 2);

const late: Recipe<Promise<string>> = {
  name: "late",
  make: async (need) => { await null; need(late); return "undetected"; },
};
assert.equal(await scope.need(late), "undetected");
