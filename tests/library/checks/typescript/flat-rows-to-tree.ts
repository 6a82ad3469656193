const row = (id: number, owner: number | null, rank: number): Row => ({ id, owner, rank });
const outline = (entries: Entry<Row>[]): string =>
  entries.map((entry) => `${entry.id}(${outline(entry.below)})`).join(" ");

const flat = [row(2, 0, 2), row(3, 0, 1), row(4, 3, 0), row(0, null, 9), row(5, 99, 3)];
const before = JSON.stringify(flat);
assert.equal(outline(assemble(flat)), "5() 0(3(4()) 2())");
assert.equal(JSON.stringify(flat), before);
assert.deepEqual(assemble([row(1, 2, 0), row(2, 1, 0)]), []);
assert.equal(outline(assemble([row(1, null, 0), row(1, null, 1)])), "1()");
