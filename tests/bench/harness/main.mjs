// Runs each tests/bench/AREA.bench.mjs, whose default export is given the tools below.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { load } from "../../../dist/hopfield.mjs";
import { startNumpy } from "./numpy.mjs";
import { Report } from "./report.mjs";
import { time } from "./time.mjs";

const folder = new URL("..", import.meta.url);
const suffix = ".bench.mjs";
const areas = readdirSync(folder)
  .filter((file) => file.endsWith(suffix))
  .map((file) => file.slice(0, -suffix.length));
const asked = (process.argv.length > 2 ? process.argv.slice(2) : areas).map((request) => request.split(":"));
const unknown = asked.find(([area]) => !areas.includes(area));
if (unknown) {
  console.error(`There is no area "${unknown[0]}". The areas are ${areas.join(", ")}.`);
  process.exit(2);
}

const python = startNumpy();
const report = new Report();
try {
  console.log(`${cpus()[0].model}, one thread; Node ${process.versions.node}; ${await python.describe()}.`);
  for (const [area, text = ""] of asked) {
    const { default: run } = await import(new URL(area + suffix, folder));
    await run({
      hopfield: await load(),
      time,
      numpy: (name, args, seconds) => python.time(area, name, args, seconds),
      wanted: (name) => name.includes(text),
      report,
    });
  }
  console.log(`\n${report.summary()}`);
} finally {
  python.stop();
}
