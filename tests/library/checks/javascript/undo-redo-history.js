const track = createTrack(0, 2);
assert.deepEqual([track.left(), track.read()], [false, 0]);
[1, 2, 3, 3].forEach((value) => track.write(value));
assert.deepEqual([track.left(), track.left(), track.left(), track.read()], [true, true, false, 1]);
track.write(1);
assert.deepEqual([track.right(), track.read()], [true, 2]);
track.write(9);
assert.equal(track.right(), false);

const state = { n: 1 };
const shared = createTrack(state);
shared.write({ n: 2 });
state.n = 7;
shared.left();
assert.equal(shared.read().n, 7);
