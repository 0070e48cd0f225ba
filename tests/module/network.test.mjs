import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/hopfield.mjs";
import { flipped, randomPatterns } from "../bench/harness/inputs.mjs";

const hopfield = await load();
const rules = hopfield.rules();
const learning = rules.filter(({ name }) => name !== "custom");

/** One row of cells: 1 is ink, 0 paper and ? unknown. */
const row = (text) => Int8Array.from(text, (cell) => ({ 1: 1, 0: -1, "?": 0 })[cell]);

function holding(memories, options = {}) {
  const net = hopfield.network({ width: memories[0].length, height: 1, ...options });
  for (const memory of memories) net.store(memory);
  return net;
}

function assertNear(actual, expected, tolerance = 1e-6) {
  assert.equal(actual.length, expected.length);
  assert.ok(
    expected.every((value, i) => Math.abs(actual[i] - value) <= tolerance),
    `${actual} is not near ${expected}`,
  );
}

test("every rule recalls a damaged memory, and leaves the cue alone", () => {
  const memories = randomPatterns(203, 4);
  const cue = flipped(memories[2], 0.15);
  const before = cue.slice();
  for (const { name: rule, realValued } of learning) {
    const net = holding(memories, { rule, ...(realValued ? {} : { tie: "plus", diagonal: false }) });
    const { state, sweeps, energy, stop, match, values } = net.recall(cue, {
      update: "synchronous",
      seed: 1,
      align: false,
    });
    assert.deepEqual([state, stop, match], [memories[2], "fixed-point", { kind: "memory", index: 2 }], rule);
    assert.ok(sweeps >= 2 && energy < net.energy(cue), rule);
    assert.equal(values instanceof Float64Array, realValued);
    assert.deepEqual(net.stable(), [true, true, true, true]);
    assert.deepEqual(net.recall(Array.from(cue)).state, state);
    assert.deepEqual(cue, before);
    net.dispose();
  }
});

test("seeded runs match the native build's", () => {
  let bits = 1;
  const next = () =>
    new Int8Array(203).map(() => {
      bits = (Math.imul(bits, 1664525) + 1013904223) | 0;
      return bits < 0 ? 1 : -1;
    });
  const memories = Array.from({ length: 40 }, next);
  const cue = next();
  function summary(network, options) {
    const { state, sweeps, energy } = holding(memories, network).recall(cue, options);
    return `${sweeps} ${state.reduce((hash, cell) => (Math.imul(hash, 31) + cell) >>> 0, 0)} ${energy.toFixed(9)}`;
  }
  // tests/core/network/examples_test.cpp has the same figures.
  assert.equal(summary({ rule: "hebb" }, { seed: 7 }), "4 507039083 -104.965517241");
  assert.equal(
    summary({ rule: "hebb" }, { update: "random", temperature: 0.3, maxSweeps: 20, seed: 7 }),
    "20 3140940603 -105.103448276",
  );
  assert.equal(summary({ beta: 0.02 }, { seed: 7 }), "5 3616488257 -231.389494393");
});

test("a synchronous sweep takes the signs of W s, far past capacity too", () => {
  for (const [neurons, count] of [
    [1, 1],
    [63, 2],
    [129, 17],
    [333, 70],
    [200, 301],
  ]) {
    const memories = randomPatterns(neurons, count, neurons);
    const cue = flipped(memories[0], 0.3).map((cell, i) => (i % 7 === 3 ? 0 : cell));
    const overlaps = memories.map((memory) => memory.reduce((sum, cell, i) => sum + cell * cue[i], 0));
    const sums = Array.from(cue, (cell, i) =>
      memories.reduce((sum, memory, k) => sum + memory[i] * overlaps[k], -count * cell),
    );
    const net = holding(memories, { rule: "hebb", tie: "zero", scale: 1 });
    assertNear(net.overlaps(cue), overlaps, 0);
    assertNear(net.fields(cue), sums, 0);
    assert.deepEqual(net.recall(cue, { update: "synchronous", maxSweeps: 1 }).state, Int8Array.from(sums, Math.sign));
  }
});

test("the outcome names cycles, limits, inverses, mixtures and an empty network", () => {
  const cycle = holding([row("1111111100000000")], { rule: "hebb" }).recall(row("0000111111110000"), {
    update: "synchronous",
  });
  assert.deepEqual(cycle, {
    state: row("0000111111110000"),
    sweeps: 2,
    energy: 0.5,
    stop: "cycle",
    period: 2,
    match: { kind: "spurious", index: null },
    familiar: false,
  });

  const [a, b, c] = randomPatterns(500, 3);
  const net = holding([a, b, c], { rule: "hebb" });
  assert.equal(net.recall(flipped(a, 0.2), { maxSweeps: 1 }).stop, "limit");
  assert.deepEqual(net.recall(b.map((cell) => -cell)).match, { kind: "inverse", index: 1 });
  const { match, mixture } = net.recall(a.map((cell, i) => Math.sign(cell - b[i] + c[i])));
  assert.deepEqual(match, { kind: "mixture", index: null });
  assert.deepEqual(
    mixture,
    [1, -1, 1].map((sign, index) => ({ index, sign })),
  );
  assert.equal(hopfield.network({ width: 500, height: 1 }).recall(a).match, null);
});

test("memories can be listed, forgotten and added between recalls", () => {
  const net = hopfield.network({ width: 2, height: 2 });
  assert.deepEqual([net.store([1, 1, -1, -1], "top"), net.store(row("1010"))], [0, 1]);
  assert.equal(net.recall(row("101?")).match.index, 1);
  net.forget(0);
  assert.equal(net.recall(row("101?")).match.index, 0);
  net.store(row("0001"), "<corner>");
  assert.deepEqual(net.memories(), [
    { name: "", cells: row("1010") },
    { name: "<corner>", cells: row("0001") },
  ]);
  assertNear(net.overlapMatrix(), [1, -0.5, -0.5, 1]);
  assert.deepEqual([net.width, net.height, net.rule], [2, 2, "exponential"]);
});

test("weights and conventions are those of the labs", () => {
  const memories = ["11100", "10110", "11000"].map(row);
  assertNear(holding(memories, { rule: "storkey" }).weightsInto(0), [0, 0.072, 0.28, -0.072, -0.872]);
  const whole = holding(memories, { rule: "hebb", diagonal: true, scale: "1", halfEnergy: false });
  assertNear(whole.weights().subarray(0, 5), [3, 1, 1, -1, -3]);
  assert.equal(whole.energy(memories[0]), -35);
  assert.deepEqual(holding(memories, { rule: "hebb", tie: "zero" }).unstableCells(), [1, 0, 1]);
  assert.equal(
    whole.weightHistogram().series[0].y.reduce((sum, count) => sum + count),
    20,
  );
  assertNear(
    holding(memories, { rule: "hebb", scale: 1, units: "binary", threshold: 0.5 }).fields(row("10000")),
    [-0.5, 0.5, 0.5, -1.5, -3.5],
  );
  assert.match(holding(memories, { rule: "perceptron" }).trainingNote(), /2,000 epochs/);
});

test("given weights are used as they are, unless changes are asked for", () => {
  const weights = [
    [2, 0, 1],
    [1, 0, 0],
    [0, 1, 0],
  ];
  const grid = { width: 3, height: 1 };
  assertNear(hopfield.network({ ...grid, weights }).weights(), weights.flat());
  assertNear(
    hopfield.network({ ...grid, weights, symmetric: true, diagonal: false }).weights(),
    [0, 0.5, 0.5, 0.5, 0, 0.5, 0.5, 0.5, 0],
  );
  const ring = hopfield.network({ ...grid, weights: weights.flat(), diagonal: false });
  assert.equal(ring.recall(row("100"), { update: "synchronous" }).period, 3);
  const drawn = (weightSeed) => hopfield.network({ ...grid, rule: "custom", weightSeed }).weights();
  assert.deepEqual(drawn(2), drawn(2));
  assert.notDeepEqual(drawn(2), drawn(3));
});

test("newhop starts from real values", () => {
  const net = holding([row("10"), row("01")], { rule: "newhop" });
  assertNear(net.recall([0.5, 0.2], { maxSweeps: 10 }).values, [0.672253, -0.672253]);
  assertNear(net.fields(Float64Array.of(0.5, 0.2)), [0.252371, -0.09618]);
  const moments = net.trace([0.5, 0.2]);
  assertNear(moments[0].values, [0.5, 0.2]);
  assertNear(moments[13].values, [1, -1]);
  assert.equal(net.recall(row("01")).sweeps, 1);
});

test("a trace is the same run as a recall, step by step", () => {
  const memories = randomPatterns(40, 3);
  const net = holding(memories, { rule: "hebb" });
  const cue = flipped(memories[0], 0.25);
  const outcome = net.recall(cue, { seed: 5 });
  assert.equal(net.trace(cue, { seed: 5 }).length, outcome.sweeps + 1);
  const moments = net.trace(cue, { seed: 5, every: 1 });
  assert.deepEqual([moments[0].state, moments[0].neuron, moments.at(-1).state], [cue, null, outcome.state]);
  assert.equal(new Set(moments.slice(1, 41).map(({ neuron }) => neuron)).size, 40);
  moments.slice(1).forEach(({ state, neuron, energy }, k) => {
    assert.deepEqual(state, moments[k].state.with(neuron, state[neuron]));
    assert.ok(energy <= moments[k].energy);
  });
});

test("align moves a shifted cue over its memory, only when asked", () => {
  const bar = (column) => Int8Array.from({ length: 100 }, (_, i) => (i % 10 === column && i > 10 && i < 90 ? 1 : -1));
  const net = hopfield.network({ width: 10, height: 10 });
  net.store(bar(3));
  assert.deepEqual(net.recall(bar(5), { align: true }).aligned, bar(3));
  assert.equal(net.recall(bar(5)).aligned, undefined);
});

test("reused option objects are read afresh", () => {
  const options = { width: 60, height: 1, rule: "hebb" };
  const memories = randomPatterns(60, 20);
  const net = holding(memories, options);
  const recall = { seed: 1 };
  const first = net.recall(memories[0].toReversed(), recall).state;
  recall.seed = 2;
  assert.notDeepEqual(net.recall(memories[0].toReversed(), recall).state, first);
  assert.deepEqual(net.recall(memories[0].toReversed(), { seed: undefined }).state, first);
  for (let width = 1; width < 30; width++)
    assert.equal(hopfield.network(Object.assign(options, { width })).width, width);
  assert.deepEqual(net.recall(memories[0].toReversed()).state, first);
});

test("a million neurons hold twenty memories", () => {
  const memories = randomPatterns(2 ** 20, 20);
  const cue = flipped(memories[7], 0.2);
  for (const rule of ["hebb", "centred", "projection", "exponential", "polynomial", "softmax"]) {
    const net = holding(memories, { rule, width: 1024, height: 1024 });
    assert.deepEqual(net.recall(cue).match, { kind: "memory", index: 7 }, rule);
    net.dispose();
  }
});

test("familiar says whether the cue was close to what came back", () => {
  const net = hopfield.network({ width: 10, height: 10 });
  const h = hopfield.glyph("H");
  assert.equal(net.recall(h).familiar, false);
  for (const name of "HT") net.store(hopfield.glyph(name));
  const noisy = hopfield.damage(h, { width: 10, height: 10, kind: "flip", count: 15, seed: 1 });
  const cues = [noisy, [-1, ...h.subarray(0, 99)], new Array(100).fill(-1).with(22, 1), h.map((cell) => -cell)];
  assert.deepEqual(
    cues.map((cue) => net.recall(cue, { align: true }).familiar),
    [true, true, false, false],
  );
});
