const data = { user: { name: `<A&'">` }, n: 0, on: false, none: null, inner: "{{n}}" };
assert.equal(dress("<b>{{ user.name }}</b>", data), "<b>&lt;A&amp;&#39;&quot;&gt;</b>");
assert.equal(dress("{{n}} {{on}} {{inner}}", data), "0 false {{n}}");
const untouched = "{{ a.b.c }} {{none}} {{1 + 1}}";
assert.equal(dress(untouched, data), untouched);
