// The two sides draw different starts, so the commonest end's share agrees only to within sampling error.
import { randomPatterns } from "./harness/inputs.mjs";

const cases = [
  { neurons: 100, count: 5, starts: 1000 },
  { neurons: 1024, count: 20, starts: 1000 },
  { neurons: 16, count: 3, starts: "all" },
];

export default async function ({ hopfield, time, numpy, wanted, report }) {
  report.comparisons("Census: Hebb, synchronous");
  for (const { neurons, count, starts } of cases) {
    const name = `${neurons.toLocaleString("en-GB")} neurons, ${count} memories, ${starts.toLocaleString("en-GB")} starts`;
    if (!wanted(name)) continue;
    const memories = randomPatterns(neurons, count);
    const net = hopfield.network({ width: neurons, height: 1, rule: "hebb", tie: "plus" });
    for (const memory of memories) net.store(memory);
    const tried = starts === "all" ? 2 ** neurons : starts;
    const ours = time(() => [net.census({ starts, update: "synchronous" })[0].count / tried]);
    net.dispose();
    report.compare(name, ours, await numpy("census", { memories, starts }), { target: 2, tolerance: 0.05 });
  }
}
