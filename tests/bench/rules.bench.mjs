// Training plus one recall under every rule and update order, and how they scale.
import { flipped, generator, randomPatterns } from "./harness/inputs.mjs";
import { duration, times } from "./harness/report.mjs";

const budget = 0.08;
const packedRules = ["hebb", "centred", "projection", "exponential", "polynomial"];
const floatingRules = ["storkey", "perceptron", "newhop", "softmax"];
const realValued = ["newhop", "softmax"];

function input(name, memories, noise = 0.2) {
  return { name, memories, cue: flipped(memories[0], noise) };
}

function random(neurons, count) {
  return input(`${count} random of ${neurons.toLocaleString("en-GB")}`, randomPatterns(neurons, count));
}

function withNetwork(hopfield, rule, memories, use) {
  const net = hopfield.network({ width: memories[0].length, height: 1, rule });
  for (const memory of memories) net.store(memory);
  const answer = use(net);
  net.dispose();
  return answer;
}

function trainAndRecall(hopfield, rule, { memories, cue }, update) {
  return withNetwork(hopfield, rule, memories, (net) => net.recall(cue, { update }).state);
}

function fits(rule, { memories, cue }) {
  if (rule === "perceptron") return cue.length <= 2500;
  return rule !== "storkey" || cue.length * memories.length < 15e6;
}

async function compareRules({ hopfield, time, numpy, wanted, report }, rules, inputs, update, target) {
  for (const rule of rules) {
    for (const { name: size, memories, cue } of inputs.filter((each) => fits(rule, each))) {
      const name = `${rule}, ${update}, ${size}`;
      if (!wanted(name)) continue;
      const ours = time(() => trainAndRecall(hopfield, rule, { memories, cue }, update), budget);
      report.compare(name, ours, await numpy("train_and_recall", { rule, memories, cue, update }, budget), { target });
    }
  }
}

async function compareOthers({ hopfield, time, numpy, wanted, report }) {
  for (const [{ name: size, memories }, maxSweeps] of [
    [random(200, 7), 1000],
    [random(10_007, 101), 10],
  ]) {
    const name = `hebb at temperature 0.5, ${maxSweeps} random sweeps, ${size}`;
    if (!wanted(name)) continue;
    const cue = memories[0];
    const overlap = (net) =>
      net.overlaps(net.recall(cue, { update: "random", temperature: 0.5, maxSweeps }).state)[0] / cue.length;
    const ours = time(() => withNetwork(hopfield, "hebb", memories, overlap), budget);
    const theirs = await numpy("heated", { memories, cue, temperature: 0.5, sweeps: maxSweeps }, budget);
    report.compare(name, ours, theirs, { target: 2, tolerance: 2 / Math.sqrt(cue.length) });
  }
  for (const rule of ["hebb", "exponential"]) {
    for (const { name: size, memories } of [random(120, 24), random(1003, 150)]) {
      const name = `${rule}, which memories are stable, ${size}`;
      if (!wanted(name)) continue;
      const ours = time(() => withNetwork(hopfield, rule, memories, (net) => net.stable().map(Number)), budget);
      report.compare(name, ours, await numpy("stable", { rule, memories }, budget), { target: 2 });
    }
  }
  for (const neurons of [100, 1003]) {
    const name = `custom, 20 synchronous sweeps of ${neurons.toLocaleString("en-GB")}`;
    if (!wanted(name)) continue;
    const uniform = generator(3);
    const weights = new Float64Array(neurons * neurons).map(() => uniform() - 0.5);
    const [cue] = randomPatterns(neurons, 1);
    const net = hopfield.network({ width: neurons, height: 1, weights });
    const ours = time(() => net.recall(cue, { update: "synchronous", maxSweeps: 20 }).state, budget);
    net.dispose();
    report.compare(name, ours, await numpy("custom", { weights, cue, sweeps: 20 }, budget), { target: 1 });
  }
}

/** Where a rule's training is quadratic in the memories by its nature, ten times as many may take 120 times as long. */
function scale({ hopfield, time, wanted, report }) {
  const sizes = [random(10_007, 20), random(100_070, 20), random(10_007, 200)];
  const small = [random(241, 2), random(2410, 2), random(241, 20)];
  for (const rule of [...packedRules, ...floatingRules]) {
    for (const update of realValued.includes(rule) ? ["synchronous"] : ["synchronous", "shuffled"]) {
      const name = `${rule}, ${update}`;
      if (!wanted(`scaling ${name}`)) continue;
      const inputs = rule === "perceptron" ? small : sizes;
      const [base, wider, fuller] = inputs.map(
        (each) => time(() => trainAndRecall(hopfield, rule, each, update), budget).seconds,
      );
      const limit = ["projection", "storkey", "perceptron", "newhop"].includes(rule) ? 120 : 12;
      report.row(
        `${name}, ${inputs[0].name}`,
        duration(base),
        report.target(`${name}, ten times the neurons`, times(wider / base), wider <= 12 * base),
        report.target(`${name}, ten times the memories`, times(fuller / base), fuller <= limit * base),
        times(limit),
      );
    }
  }
}

export default async function (tools) {
  const { hopfield, report } = tools;
  const { glyphs, scenes } = hopfield.gallery();
  const letters = input(
    "26 letters",
    glyphs.slice(0, 26).map((name) => hopfield.glyph(name)),
    0.1,
  );
  const pictures = input(
    `${scenes.length} pictures of 517x389`,
    scenes.map((name) => hopfield.picture(name, { width: 517, height: 389 })),
  );
  const thousand = random(1003, 47);
  const inputs = [letters, thousand, random(10_007, 303), pictures, random(1_000_000, 20)];

  // The engine optimises wasm only once it has run for a while, which the first case should not pay for.
  tools.time(() => packedRules.map((rule) => trainAndRecall(hopfield, rule, thousand, "synchronous")), 0.5);

  report.comparisons("Rules on packed bits: training plus recall");
  await compareRules(tools, packedRules, inputs, "synchronous", 2);
  report.comparisons("Rules in floating point: training plus recall");
  await compareRules(tools, floatingRules, inputs, "synchronous", 1);

  report.comparisons("Single updates: training plus recall");
  const moderate = [thousand, random(10_007, 101), random(250_001, 20)];
  for (const update of ["shuffled", "sequential", "random"])
    await compareRules(tools, ["hebb", "exponential"], moderate, update, 2);
  await compareRules(tools, ["centred", "projection", "polynomial"], moderate, "shuffled", 2);
  await compareRules(tools, ["storkey", "perceptron"], moderate.slice(0, 2), "shuffled", 1);

  report.comparisons("Temperature, stability and custom weights");
  await compareOthers(tools);

  report.table("Scaling of training plus recall", ["Case", "Time", "10x neurons (limit 12x)", "10x memories", "Limit"]);
  scale(tools);
}
