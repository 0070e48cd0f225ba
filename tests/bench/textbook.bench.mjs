// Hebb's rule with a bias and a held cue, and with a cut, synchronous.
import { flipped, generator, randomPatterns } from "./harness/inputs.mjs";

const budget = 0.08;

export default async function ({ hopfield, time, numpy, wanted, report }) {
  const holding = (memories, options) => {
    const net = hopfield.network({ width: memories[0].length, height: 1, rule: "hebb", tie: "plus", ...options });
    for (const memory of memories) net.store(memory);
    return net;
  };
  const cutAndRecall = (memories, cue) => {
    const net = holding(memories, { cut: 0.3 });
    const { state } = net.recall(cue, { update: "synchronous" });
    net.dispose();
    return state;
  };

  report.comparisons("Biases, input and cuts");
  for (const [neurons, count] of [
    [1003, 47],
    [10_007, 303],
    [1_000_000, 20],
  ]) {
    const name = `recall with bias and input, ${count} random of ${neurons.toLocaleString("en-GB")}`;
    if (!wanted(name)) continue;
    const memories = randomPatterns(neurons, count);
    const cue = flipped(memories[0], 0.2);
    const uniform = generator(3);
    const bias = new Float64Array(neurons).map(() => (uniform() - 0.5) / 10);
    const net = holding(memories, { bias });
    const ours = time(() => net.recall(cue, { update: "synchronous", input: 0.1 }).state, budget);
    net.dispose();
    report.compare(name, ours, await numpy("driven", { memories, cue, bias, held: 0.1 }, budget), { target: 2 });
  }
  for (const neurons of [100, 2500]) {
    const name = `training plus recall with a cut of 30%, 3 random of ${neurons.toLocaleString("en-GB")}`;
    if (!wanted(name)) continue;
    const memories = randomPatterns(neurons, 3);
    const cue = flipped(memories[0], 0.1);
    const ours = time(() => cutAndRecall(memories, cue), budget);
    report.compare(name, ours, await numpy("cut", { memories, cue, share: 0.3 }, budget), { target: 1 });
  }
}
