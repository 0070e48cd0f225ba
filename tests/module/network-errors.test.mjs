import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/hopfield.mjs";

const hopfield = await load();
const grid = { width: 2, height: 2 };
const memory = [1, -1, -1, 1];

test("under binary units, cells written as 0s and 1s are refused", () => {
  const net = hopfield.network({ ...grid, rule: "hebb", units: "binary" });
  net.store(memory);
  for (const method of ["recall", "trace", "energy", "fields", "overlaps"])
    assert.throws(() => net[method]([1, 0, 0, 1]), /0 means unknown.*Write -1/);
  assert.deepEqual([...net.recall([1, -1, 0, 1]).state], memory);
});

test("bad network options are named", () => {
  const cases = [
    [undefined, /options must be an object/],
    [{ height: 2 }, /width/],
    [{ width: 0, height: 2 }, /whole numbers from 1/],
    [{ width: 2.5, height: 2 }, /whole numbers from 1/],
    [{ width: 1025, height: 1024 }, /1,048,576 cells/],
    [{ ...grid, rule: "hebbian" }, /rule must be exponential, hebb.*"hebbian"/],
    [{ ...grid, ties: "plus" }, /no option "ties"/],
    [{ ...grid, beta: 0 }, /beta must be a number from/],
    [{ ...grid, beta: Number.NaN }, /beta must be/],
    [{ ...grid, rule: "hebb", diagonal: "yes" }, /diagonal must be true or false/],
    [{ ...grid, rule: "hebb", beta: 1 }, /beta.* does not apply to the hebb rule/],
    [{ ...grid, diagonal: true }, /diagonal.* does not apply to the exponential rule/],
    [{ ...grid, rule: "newhop", tie: "plus" }, /tie.* does not apply/],
    [{ ...grid, rule: "newhop", diagonal: false }, /diagonal.* does not apply/],
    [{ ...grid, rule: "hebb", weights: new Array(16).fill(0) }, /weights does not apply/],
    [{ ...grid, weights: [1, 2, 3] }, /4x4 weights, not 3/],
    [{ ...grid, weights: [[1, 2], [3]] }, /Row 1 of weights/],
    [{ ...grid, weights: new Array(16).fill(Number.NaN) }, /finite/],
    [{ ...grid, weights: new Array(16).fill("1") }, /must hold numbers/],
    [{ width: 51, height: 50, rule: "perceptron" }, /2,500 neurons/],
    [{ width: 1000, height: 1000, rule: "custom" }, /2,500 neurons/],
  ];
  for (const [options, message] of cases) assert.throws(() => hopfield.network(options), message);
});

test("an option that says what the rule does anyway is accepted", () => {
  for (const { name: rule } of hopfield.rules()) {
    const net = hopfield.network({ ...grid, rule, diagonal: rule === "newhop", units: "bipolar", threshold: 0 });
    assert.equal(net.recall(memory, { update: "synchronous", temperature: 0, seed: 3 }).state.length, 4);
  }
});

test("bad calls are named, and leave the network as it was", () => {
  const net = hopfield.network(grid);
  net.store(memory, "kept");
  const cases = [
    [() => net.store([1, 1, 1]), /takes 4 cells, not 3/],
    [() => net.store(new Int8Array(5)), /takes 4 cells, not 5/],
    [() => net.store([1, 0, 1, 1]), /Cell 1 is 0, which means unknown/],
    [() => net.store(Int8Array.of(1, 1, 2, 1)), /Cell 2 is 2/],
    [() => net.store(Uint8Array.of(1, 1, 255, 1)), /Cell 2 is 255/],
    [() => net.store([1, 1, 1, 257]), /Cell 3 is 257/],
    [() => net.store("1111"), /Int8Array or an array/],
    [() => net.store(memory, 7), /name must be a string/],
    [() => net.recall([1, 0.5, 1, 1]), /Cell 1 is 0.5/],
    [() => net.recall([1, "1", 1, 1]), /Cell 1 is "1"/],
    [() => net.recall([1, Number.NaN, 1, 1]), /Cell 1 is NaN/],
    [() => net.recall(new Array(4)), /Cell 0 is undefined/],
    [() => net.recall(), /Int8Array or an array/],
    [() => net.recall(memory, "synchronous"), /options must be an object/],
    [() => net.recall(memory, { update: "async" }), /update must be shuffled/],
    [() => net.recall(memory, { maxSweeps: -1 }), /maxSweeps must be/],
    [() => net.recall(memory, { maxSweeps: 0 }), /maxSweeps must be a whole number from 1/],
    [() => net.recall(memory, { maxSweeps: Number.POSITIVE_INFINITY }), /maxSweeps must be/],
    [() => net.recall(memory, { seed: 1.5 }), /seed must be a whole number/],
    [() => net.recall(memory, { sweeps: 3 }), /no option "sweeps"/],
    [() => net.recall(memory, { temperature: 0.5 }), /temperature.* does not apply to the exponential rule/],
    [() => net.energy(Int8Array.of(1, 1, 1, -7)), /Cell 3 is -7/],
    [() => net.trace(memory, { every: 0 }), /every must be/],
    [() => net.weights(), /exponential rule has no weights/],
    [() => net.weightsInto(4), /neuron must be a whole number from 0 to 3/],
    [() => net.forget(1), /index must be/],
  ];
  for (const [call, message] of cases) {
    assert.throws(call, message);
    assert.deepEqual(net.memories(), [{ name: "kept", cells: Int8Array.from(memory) }]);
    assert.deepEqual(net.recall([1, -1, 0, 1]).match, { kind: "memory", index: 0 });
  }
});

test("recall options are checked against the network's", () => {
  assert.throws(
    () => hopfield.network({ ...grid, rule: "hebb", diagonal: true }).recall(memory, { temperature: 1 }),
    /diagonal kept/,
  );
  const real = hopfield.network({ ...grid, rule: "softmax" });
  assert.throws(() => real.recall(memory, { update: "shuffled" }), /update.* does not apply to the softmax rule/);
  assert.throws(() => real.recall([0, 0, 1.5, 0]), /Cell 2 is 1.5; values are from -1 to 1/);
  assert.throws(() => real.recall([0, 0, 0.5, 0], { align: true }), /align needs/);
});

test("a disposed network refuses every call but dispose", () => {
  const net = hopfield.network(grid);
  net.dispose();
  net.dispose();
  for (const method of ["store", "recall", "energy", "stable", "memories", "trace"])
    assert.throws(() => net[method](memory), /disposed/);
});

test("limits refuse the memory that passes them, and keep the others", () => {
  const full = hopfield.network(grid);
  for (let k = 0; k < 10_000; k++) full.store(memory);
  assert.throws(() => full.store(memory), /limit of 10,000/);
  assert.equal(full.recall(memory).match.index, 0);

  const large = hopfield.network({ width: 1024, height: 1024, rule: "storkey" });
  const ink = new Int8Array(2 ** 20).fill(1);
  assert.throws(() => {
    for (;;) large.store(ink);
  }, /past the limit of 128 MB/);
  assert.throws(() => large.weights(), /2,500 neurons/);
  large.dispose();

  const long = hopfield.network({ ...grid, rule: "hebb" });
  assert.throws(() => long.trace(memory, { temperature: 1, maxSweeps: 100_000 }), /Raise every/);
});

test("a full heap is an error, from which disposing recovers", async () => {
  const own = await load();
  const ink = new Int8Array(2 ** 20).fill(1);
  const networks = [];
  assert.throws(() => {
    for (;;) {
      networks.push(own.network({ width: 1024, height: 1024 }));
      for (let k = 0; k < 100; k++) networks.at(-1).store(ink);
    }
  }, /Dispose of networks/);
  assert.throws(() => networks[0].recall(ink), /Dispose of networks/);
  for (const net of networks.slice(1)) net.dispose();
  assert.equal(networks[0].recall(ink).match.index, 0);
});
