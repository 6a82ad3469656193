const cart = [{ cents: 333, quantity: 3 }, { cents: 1, quantity: 7 }];
const bill = settle(cart, 0.2, 10);
assert.deepEqual([bill.subtotal, bill.discount, bill.tax], [1006, 101, 181]);
assert.equal(settle(cart, 0, 90).discount, 503);
assert.equal(settle(cart, 0.2).discount, 0);
assert.deepEqual(settle([], 0.2, 10), { subtotal: 0, discount: 0, tax: 0, total: 0 });

// The planted bug: a discount raises the total.
assert.ok(bill.total > settle(cart, 0.2).total);
