const mixed: (string | number)[] = [2, "b", 1, "a"];
const isText = (value: string | number): value is string => typeof value === "string";
const halves: [string[], number[]] = sift(mixed, isText);
assert.deepEqual(halves, [["b", "a"], [2, 1]]);
assert.deepEqual(mixed, [2, "b", 1, "a"]);
assert.deepEqual(sift([] as (string | number)[], isText), [[], []]);

const lying = (value: string | number): value is string => value !== undefined;
assert.equal(typeof sift(mixed, lying)[0][0], "number");
