import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/hopfield.mjs";

const hopfield = await load();
const signal = hopfield.exampleSignal();
const bits = (text) => [...text].map((bit) => (bit === "1" ? 1 : -1));
const small = ["00101001", "00000100", "01100101"].map(bits);

function near(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

test("transmit needs noise, and not too much", () => {
  const blank = hopfield.transmit(signal, { sigma: 0, seed: 1 });
  assert.deepEqual(blank, { received: new Int8Array(4096).fill(-1), errorRate: 656 / 4096 });
  const clear = hopfield.transmit(signal, { sigma: 0.8, seed: 1 });
  near(clear.errorRate, 0.0048, 0.004);
  assert.equal(clear.received.filter((cell, i) => cell !== signal[i]).length / 4096, clear.errorRate);
  near(hopfield.transmit(signal, { sigma: 2.8, seed: 1 }).errorRate, 0.661, 0.03);
});

test("transmit takes plain arrays of any length, and repeats for a seed", () => {
  const cells = [...signal.subarray(1000, 1777)];
  const sent = hopfield.transmit(cells, { sigma: 1.5, seed: 3 });
  assert.equal(sent.received.length, 777);
  assert.deepEqual(hopfield.transmit(Int8Array.from(cells), { sigma: 1.5, seed: 3 }), sent);
  assert.notDeepEqual(hopfield.transmit(cells, { sigma: 1.5, seed: 4 }), sent);
});

test("the exact error rate, the trace and the curves", () => {
  near(hopfield.exactErrorRate(signal, { sigma: 0.8 }), 0.004765, 1e-6);
  const trace = hopfield.transmissionTrace([1, -1], { sigma: 0, amplitude: 2, pulseLength: 3 });
  assert.deepEqual([...trace.series[0].y], [-1, -1, -1, 1, 1, 1]);
  const { series } = hopfield.errorCurves(signal, { against: "pulse-length", repeats: 2 });
  near(series[2].y[series[2].x.indexOf(21)], 0.00109, 1e-5);
});

test("a tour is valid, or says why not", () => {
  const found = hopfield.tour();
  near(found.route.length, 2.690671, 1e-6);
  near(found.shortest.length, 2.690671, 1e-6);
  assert.equal(found.outputs.filter((output) => output > 0.5).length, 10);
  const failed = hopfield.tour({ variant: "original", surplus: 0 });
  assert.equal(failed.route, null);
  assert.match(failed.problem, /never visited/);
  const trials = hopfield.tourTrials({
    cities: [
      [0, 0],
      [0.6, 0],
      [0.6, 0.8],
      [0.3, 0.4],
    ],
    runs: 10,
  });
  assert.deepEqual([trials.runs, trials.valid], [10, 10]);
  assert.ok(trials.optimal > 0 && trials.meanLength > 2.4 - 1e-9);
});

test("every experiment runs", () => {
  const y = (kind, options) => hopfield.experiment(kind, options).series[0].y;
  assert.deepEqual([...y("load", { rules: ["hebb"], at: [2, 120], repeats: 2 })], [1, 0]);
  assert.deepEqual([...y("noise", { rules: ["exponential"], at: [0.1, 1], repeats: 2 })], [1, 0]);
  near(y("one-step", { at: [120] })[0], 0.1587, 0.005);
  near(y("temperature", { at: [0.5] })[0], 0.88, 0.08);
  assert.deepEqual([...y("stable-count", { memories: small, diagonal: "kept" })], [1, 2, 3]);
  assert.ok(Math.max(...y("sparse", { repeats: 2 })) > 5);
});

test("capacity grows with the degree, beside its law", () => {
  const at = (degree) => hopfield.experiment("capacity", { rules: ["polynomial"], degree, at: [40] }).series;
  const [[second], [third, law]] = [at(2), at(3)];
  near(law.y[0], 40 ** 2 / (6 * Math.log(40)), 1e-9);
  near(third.y[0], law.y[0], 20);
  near(second.y[0], 40 / (2 * Math.log(40)), 2);
});

test("compare reproduces the article's arrangement beside the proper one", () => {
  const rates = hopfield.successRates({ rules: ["hebb"], rows: false });
  assert.deepEqual(
    rates.map(({ arrangement, stable }) => [arrangement, stable]),
    [
      ["whole", true],
      ["whole", true],
      ["columns", true],
      ["columns", false],
    ],
  );
  near(rates[2].exact, 0.71, 0.04);
  const { runs } = hopfield.compare({
    memories: small,
    rules: ["hebb"],
    diagonal: "kept",
    tie: "plus",
    cue: bits("10101001"),
    rows: false,
    columns: false,
  });
  assert.deepEqual([...runs[0].steps.at(-1)], small[0]);
  assert.equal(runs[0].wrongCells, 0);
});

test("the two-neuron network has two targets and a saddle", () => {
  const plane = hopfield.statePlane({
    starts: [
      [0.5, 0.2],
      [0.4, 0.4],
    ],
    side: 8,
  });
  assert.deepEqual(
    plane.paths.map(({ end }) => plane.equilibria[end].kind),
    ["target", "saddle"],
  );
  assert.deepEqual(plane.paths[0].points[13], [1, -1]);
  assert.equal(plane.basins.length, 64);
  assert.equal(hopfield.statePlane({ targets: [[1, 1]] }).equilibria.length, 1);
});

test("eight neurons have 14 fixed points, and 6 without the diagonal", () => {
  const kept = hopfield.attractors({ memories: small, tie: "plus", diagonal: true });
  assert.equal(kept.fixedPoints, 14);
  assert.equal(
    kept.basins.reduce((a, b) => a + b),
    256,
  );
  assert.ok(kept.states.includes(0b10010100));
  assert.equal(hopfield.attractors({ memories: small, tie: "plus" }).fixedPoints, 6);
});

test("bad arguments throw an Error that names the cause", () => {
  const cases = [
    [() => hopfield.transmit(signal, { sigma: -1 }), /sigma/],
    [() => hopfield.transmit(signal, { sigma: Number.NaN }), /sigma/],
    [() => hopfield.transmit(signal, { noise: 1 }), /noise/],
    [() => hopfield.transmit(signal, 0.8), /object/],
    [() => hopfield.transmit([]), /at least one/],
    [() => hopfield.transmit("11"), /array/],
    [() => hopfield.transmit([1, 0]), /unknown/],
    [() => hopfield.transmit([1, 2]), /2/],
    [() => hopfield.exactErrorRate([1, 0]), /unknown/],
    [() => hopfield.tour({ cities: [[0, 0]] }), /4 to 30/],
    [() => hopfield.tour({ cities: [1, 2, 3, 4] }), /pairs/],
    [() => hopfield.tour({ surplus: 3 }), /surplus/],
    [() => hopfield.experiment("speed"), /one-step/],
    [() => hopfield.experiment("capacity", { memories: small }), /random patterns only/],
    [() => hopfield.experiment("capacity", { neurons: 50 }), /neurons/],
    [() => hopfield.experiment("load", { rules: [] }), /at least one rule/],
    [() => hopfield.experiment("load", { rules: ["custom"] }), /custom/],
    [() => hopfield.experiment("sparse", { rules: ["hebb"] }), /one rule/],
    [() => hopfield.experiment("load", { sweeps: 5 }), /sweeps/],
    [() => hopfield.experiment("load", { memories: [[1, 1], [1]] }), /cells/],
    [() => hopfield.experiment("load", { memories: small, at: [4] }), /only 3/],
    [() => hopfield.compare({ target: 2 }), /target/],
    [() => hopfield.compare({ cue: [1] }), /100/],
    [() => hopfield.statePlane({ targets: [[0, 1]] }), /corner/],
    [() => hopfield.statePlane({ targets: [] }), /at least one/],
    [() => hopfield.attractors(), /memories/],
    [() => hopfield.attractors({ memories: [new Array(21).fill(1)] }), /20 neurons/],
  ];
  for (const [call, message] of cases) assert.throws(call, message, String(call));
});
