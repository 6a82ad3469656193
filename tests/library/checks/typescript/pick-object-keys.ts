const user = { id: 0, on: false, note: null, nick: undefined, tags: ["a"], pin: 7 };
const shown = view(user, ["id", "on", "note", "nick", "tags"]);
assert.deepEqual(shown, { id: 0, on: false, note: null, tags: ["a"] });
assert.ok(shown.tags === user.tags);
assert.equal(user.pin, 7);
assert.deepEqual(view(user, []), {});
assert.deepEqual(view(Object.create(user) as typeof user, ["pin"]), { pin: 7 });
// @ts-expect-error Only keys of the source's type are accepted.
view(user, ["missing"]);
