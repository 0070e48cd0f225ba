// Biases, a held cue, a given order, cuts and annealing, as they cross into wasm.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/hopfield.mjs";
import { flipped, randomPatterns } from "../bench/harness/inputs.mjs";

const hopfield = await load();

function holding(memories, options) {
  const net = hopfield.network({ width: memories[0].length, height: 1, rule: "hebb", ...options });
  for (const memory of memories) net.store(memory);
  return net;
}

test("a bias enters the fields and the energy, and is copied", () => {
  const bias = [0.5, -2, 0];
  const net = holding([[1, 1, -1]], { scale: 1, bias });
  bias[0] = 100;
  assert.deepEqual([...net.fields([1, 1, -1])], [2.5, 0, -2]);
  assert.equal(net.energy([1, 1, -1]), -3 - (0.5 - 2));
  assert.equal(holding([[1, 1, -1]], { scale: 1, bias }).fields([1, 1, -1])[0], 102);
});

test("a run follows the given order with the cue as input, in recall and in trace", () => {
  const net = holding([[1, 1, 1, -1]], { scale: 1, units: "binary" });
  const options = { input: 1, order: [0, 3, 2, 1] };
  const { state, energy, stop } = net.recall([-1, -1, 1, -1], options);
  assert.deepEqual([[...state], energy, stop], [[1, 1, 1, -1], -4, "fixed-point"]);
  const visited = net.trace([-1, -1, 1, -1], { ...options, every: 1 }).map(({ neuron }) => neuron);
  assert.deepEqual(visited, [null, 0, 3, 2, 1, 0, 3, 2, 1]);
});

test("an order changed in place is read again, and what it holds back is counted", () => {
  const net = holding([[1, 1, 1, 1, 1]]);
  const cue = [-1, -1, 1, 1, 1];
  const options = { order: [0] };
  assert.deepEqual([...net.recall(cue, options).state], [1, -1, 1, 1, 1]);
  assert.equal(net.recall(cue, options).heldBack, 1);
  options.order.push(1);
  assert.equal(net.recall(cue, options).heldBack, undefined);
  assert.equal(net.recall(cue, { order: Uint16Array.of(4) }).heldBack, 2);
  assert.equal(net.recall(cue).match.kind, "memory");
});

test("every rule with weights loses the share cut, and still recalls", () => {
  const memories = randomPatterns(200, 3);
  for (const { name } of hopfield.rules().filter((rule) => rule.hasWeights && rule.name !== "custom")) {
    const whole = holding(memories, { rule: name }).weights();
    const net = holding(memories, { rule: name, cut: 0.3 });
    const cut = net.weights();
    assert.ok(
      cut.every((weight, k) => weight === 0 || Math.abs(weight - whole[k]) < 1e-12),
      name,
    );
    const used = whole.filter((weight) => Math.abs(weight) > 1e-9).length;
    const lost = whole.filter((weight, k) => Math.abs(weight) > 1e-9 && cut[k] === 0).length;
    assert.ok(Math.abs(lost / used - 0.3) < 0.02, `${name}: ${lost / used}`);
    if (name !== "newhop") assert.deepEqual(net.recall(flipped(memories[0], 0.1)).state, memories[0], name);
  }
});

test("finalTemperature alone anneals, and a run cooled to 0 settles", () => {
  const memories = randomPatterns(100, 3);
  const net = holding(memories);
  const hot = { temperature: 2, maxSweeps: 200 };
  assert.equal(net.recall(memories[0], hot).stop, "limit");
  assert.equal(net.recall(memories[0], { ...hot, finalTemperature: 0.5 }).stop, "limit");
  const cooled = net.recall(memories[0], { ...hot, finalTemperature: 0 });
  assert.equal(cooled.stop, "fixed-point");
  assert.equal(net.recall(cooled.state).sweeps, 1);
  assert.deepEqual(net.trace(memories[0], { ...hot, anneal: true }).at(-1).state, cooled.state);
});

test("what cannot be used is refused with the reason", () => {
  const memory = [1, -1, 1];
  const net = holding([memory]);
  const dense = holding([memory], { rule: "exponential", cut: 0 });
  for (const [call, message] of [
    [() => holding([memory], { bias: [1, 2] }), /bias takes one number for each neuron: 3 on this grid, not 2/],
    [() => holding([memory], { bias: [] }), /bias is empty/],
    [() => holding([memory], { bias: [1, Number.NaN, 2] }), /bias must/],
    [() => holding([memory], { bias: 1 }), /bias must be an array/],
    [() => holding([memory], { rule: "softmax", bias: memory }), /bias does not apply.*needs a rule with weights/],
    [() => hopfield.network({ width: 51, height: 50, rule: "hebb", cut: 0.1 }), /limited to 2,500 neurons/],
    [() => net.recall(memory, { order: [3] }), /neuron 3, but this grid's neurons are 0 to 2/],
    [() => net.recall(memory, { order: [0.5] }), /cannot hold 0.5/],
    [() => net.trace(memory, { order: ["1"] }), /order must hold numbers/],
    [() => net.recall(memory, { order: [0], update: "synchronous" }), /replaced by the given order/],
    [() => net.recall(memory, { anneal: false, finalTemperature: 1 }), /needs annealing/],
    [() => dense.recall(memory, { input: 1 }), /exponential rule: it needs a rule with weights/],
    [() => holding([memory], { diagonal: true }).recall(memory, { temperature: 1 }), /needs a zero diagonal/],
  ])
    assert.throws(call, message);
});
