import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/hopfield.mjs";

const hopfield = await load();
const cellsOf = (state, size) => Array.from({ length: size }, (_, i) => ((state >> i) & 1 ? 1 : -1));
const total = (ends) => ends.reduce((sum, { count }) => sum + count, 0);

function stored(memories, options = {}) {
  const net = hopfield.network({ width: memories[0].length, height: 1, rule: "hebb", ...options });
  for (const memory of memories) net.store(memory);
  return net;
}

/** Three orthogonal memories. */
const stripes = (size) => [1, 2, 4].map((bit) => Int8Array.from({ length: size }, (_, i) => (i & bit ? 1 : -1)));

test("a census of all states counts what single recalls give", () => {
  const net = stored([0b10010100, 0b00100000, 0b10100110].map((state) => cellsOf(state, 8)));
  const options = { update: "sequential" };
  const counts = new Map();
  for (let start = 0; start < 256; start++) {
    const end = net.recall(cellsOf(start, 8), options).state.join();
    counts.set(end, (counts.get(end) ?? 0) + 1);
  }
  const ends = net.census({ starts: "all", ...options });
  assert.deepEqual(new Map(ends.map(({ state, count }) => [state.join(), count])), counts);
  for (const [rank, { count, ...end }] of ends.entries()) {
    const { sweeps: _sweeps, familiar: _familiar, ...alone } = net.recall(end.state, options);
    assert.deepEqual(end, alone);
    assert.ok(rank === 0 || count <= ends[rank - 1].count);
  }
});

test("random starts find memories, inverses and mixtures, and repeat with their seed", () => {
  const net = stored(stripes(64));
  const ends = net.census();
  assert.equal(total(ends), 1000);
  assert.deepEqual(new Set(ends.slice(0, 6).map(({ match }) => match.kind)), new Set(["memory", "inverse"]));
  const mixed = ends.find(({ match }) => match.kind === "mixture");
  assert.deepEqual(mixed.mixture, net.recall(mixed.state).mixture);
  assert.deepEqual(net.census({ starts: 1000, seed: 1 }), ends);
  assert.notDeepEqual(net.census({ seed: 2 }), ends);
});

test("a cycle is one end, and with nothing stored there is no match", () => {
  const net = hopfield.network({ width: 2, height: 1, weights: [0, 1, 1, 0] });
  assert.deepEqual(net.census({ starts: "all", update: "synchronous" }), [
    { state: Int8Array.of(1, -1), count: 2, energy: 1, stop: "cycle", match: null, period: 2 },
    { state: Int8Array.of(-1, -1), count: 1, energy: -1, stop: "fixed-point", match: null },
    { state: Int8Array.of(1, 1), count: 1, energy: -1, stop: "fixed-point", match: null },
  ]);
});

test("at a megapixel the counts are whole, although not every state is kept", () => {
  // With nothing stored every start is its own end.
  const net = hopfield.network({ width: 1024, height: 1024, rule: "hebb" });
  const ends = net.census({ starts: 50, update: "synchronous" });
  assert.equal(ends.length, 50);
  assert.equal(ends.filter(({ state }) => state?.length === 2 ** 20).length, 48);
  assert.equal(ends.at(-1).state, null);
  net.dispose();
});

test("a census refuses what it cannot do, and leaves the network usable", () => {
  const net = stored(stripes(64));
  for (const starts of [0, 1.5, -1, 2 ** 20 + 1, "some", [], Number.NaN, Number.POSITIVE_INFINITY])
    assert.throws(() => net.census({ starts }), /starts must be "all" or a whole number from 1 to 1,048,576/);
  assert.throws(() => net.census({ starts: "all" }), /up to 20 neurons, not 64/);
  assert.throws(() => net.census({ sweeps: 3 }), /sweeps/);
  assert.throws(() => net.census(1000), /object/);
  assert.equal(total(net.census({ starts: 7 })), 7);
  const flat = hopfield.network({ width: 17, height: 1, rule: "hebb" });
  assert.throws(() => flat.census({ starts: "all" }), /more than 100,000 different states/);
  net.dispose();
  assert.throws(() => net.census(), /disposed/);
});
