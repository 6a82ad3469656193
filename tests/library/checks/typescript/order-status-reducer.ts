const fresh: Order = Object.freeze({ status: "open" });
const pay: Action = { type: "pay", cents: 500 };
const ship: Action = { type: "ship", parcel: "P1" };
const cancel: Action = { type: "cancel" };

const paid = Object.freeze(apply(fresh, pay));
const shipped = apply(paid, ship);
const refunded = apply(paid, cancel);
assert.deepEqual(shipped, { status: "shipped", cents: 500, parcel: "P1" });
assert.deepEqual(refunded, { status: "closed", owed: 500 });
assert.deepEqual(apply(fresh, cancel), { status: "closed", owed: 0 });
assert.ok(apply(refunded, cancel) === refunded);
assert.equal(apply(fresh, { type: "pay", cents: -1 }).status, "paid");

for (const order of [paid, shipped, refunded]) assert.throws(() => apply(order, pay));
for (const order of [fresh, shipped, refunded]) assert.throws(() => apply(order, ship));
assert.throws(() => apply(shipped, cancel));
