const routes = ["/users/:id", "/users/new", "/files/*"];
assert.deepEqual(locate(routes, "/users/new"), { shape: "/users/:id", params: { id: "new" } });
const found = ["/users//7/", "/users/a%20b?x=1", "/files/a/b", "/files"];
assert.deepEqual(found.map((path) => locate(routes, path)?.params), [
  { id: "7" }, { id: "a b?x=1" }, { rest: "a/b" }, { rest: "" },
]);
for (const path of ["/users/7/edit", "/users", "/Users/7", ""]) {
  assert.equal(locate(routes, path), null);
}
assert.throws(() => locate(routes, "/users/100%"));
