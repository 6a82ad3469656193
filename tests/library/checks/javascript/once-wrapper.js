let calls = 0;
const host = { base: 10, add: guard(function (n) { calls++; return this.base + n; }) };
assert.equal(calls, 0);
assert.deepEqual([host.add(1), host.add(5), calls], [11, 11, 1]);

let tries = 0;
const flaky = guard(() => { if (++tries === 1) throw new TypeError("no"); });
assert.throws(flaky, TypeError);
flaky();
flaky();
assert.equal(tries, 2);
