// Hebb's rule with a bias and a held cue, and with a cut: training plus one synchronous recall.
import { flipped, generator, randomPatterns } from "./harness/inputs.mjs";

const budget = 0.08;

export default async function ({ hopfield, time, numpy, wanted, report }) {
  const trainAndRecall = (memories, cue, network, options) => {
    const net = hopfield.network({ width: cue.length, height: 1, rule: "hebb", tie: "plus", ...network });
    for (const memory of memories) net.store(memory);
    const { state } = net.recall(cue, { update: "synchronous", ...options });
    net.dispose();
    return state;
  };

  report.comparisons("Biases, input and cuts: training plus recall");
  for (const [neurons, count] of [
    [1003, 47],
    [10_007, 303],
    [1_000_000, 20],
  ]) {
    const name = `bias and input, ${count} random of ${neurons.toLocaleString("en-GB")}`;
    if (!wanted(name)) continue;
    const memories = randomPatterns(neurons, count);
    const cue = flipped(memories[0], 0.2);
    const uniform = generator(3);
    const bias = new Float64Array(neurons).map(() => (uniform() - 0.5) / 10);
    const ours = time(() => trainAndRecall(memories, cue, { bias }, { input: 0.1 }), budget);
    report.compare(name, ours, await numpy("driven", { memories, cue, bias, held: 0.1 }, budget), { target: 2 });
  }
  for (const neurons of [100, 2500]) {
    const name = `a cut of 30%, 3 random of ${neurons.toLocaleString("en-GB")}`;
    if (!wanted(name)) continue;
    const memories = randomPatterns(neurons, 3);
    const cue = flipped(memories[0], 0.1);
    const ours = time(() => trainAndRecall(memories, cue, { cut: 0.3 }), budget);
    report.compare(name, ours, await numpy("cut", { memories, cue, share: 0.3 }, budget), { target: 1 });
  }
}
