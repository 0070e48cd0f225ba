// The importers, and alignment.
import { deflateSync } from "node:zlib";
import { randomPatterns } from "./harness/inputs.mjs";
import { duration } from "./harness/report.mjs";

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const element = (type, data) => Buffer.concat([words(type, data.length), data, Buffer.alloc(-data.length & 7)]);
const bytesOf = (patterns) =>
  Buffer.concat(patterns.map((cells) => Buffer.from(cells.buffer, cells.byteOffset, cells.length)));
const lines = (patterns, cell, separator) =>
  Buffer.from(patterns.map((cells) => Array.from(cells, cell).join(separator)).join("\n"));

const formats = {
  CSV: (patterns) => lines(patterns, String, ","),
  "CSV of greys": (patterns) => lines(patterns, (cell, i) => (0.5 + cell * (0.1 + (i % 40) / 100)).toFixed(3), ","),
  "Bit strings": (patterns) => lines(patterns, (cell) => (cell > 0 ? 1 : 0), ""),
  "Nested lists": (patterns) => Buffer.from(JSON.stringify(patterns.map((cells) => [...cells]))),
  ".npy"(patterns) {
    const header =
      `{'descr': '|i1', 'fortran_order': False, 'shape': (${patterns.length}, ${patterns[0].length}), }`.padEnd(118);
    return Buffer.concat([Buffer.from("\x93NUMPY\x01\0\x76\0", "latin1"), Buffer.from(header), bytesOf(patterns)]);
  },
  ".mat"(patterns) {
    const parts = [
      element(6, words(8, 0)),
      element(5, words(patterns[0].length, patterns.length)),
      element(1, Buffer.from("x")),
      element(1, bytesOf(patterns)),
    ];
    const packed = deflateSync(element(14, Buffer.concat(parts)));
    return Buffer.concat([
      Buffer.from(`${"MATLAB 5.0 MAT-file".padEnd(124)}\0\x01IM`),
      words(15, packed.length),
      packed,
    ]);
  },
};

export default async function ({ hopfield, time, wanted, report }) {
  report.table("Reading files", ["File", "Size", "Time"]);
  function read(name, bytes, size) {
    if (wanted(name))
      report.row(
        name,
        `${Math.ceil(bytes.length / 1000)} KB`,
        duration(time(() => hopfield.readPatterns(bytes, size)).seconds),
      );
  }
  for (const [side, count] of [
    [10, 26],
    [28, 2000],
  ]) {
    const patterns = randomPatterns(side * side, count);
    for (const [format, write] of Object.entries(formats))
      read(`${format}, ${count} of ${side}x${side}`, write(patterns), { width: side, height: side });
  }
  read("PGM, 1000x1000", Buffer.concat([Buffer.from("P5 1000 1000 255 "), bytesOf(randomPatterns(1e6, 1))]));

  report.table("Alignment", ["Memories", "Time"]);
  const { glyphs } = hopfield.gallery();
  for (const [side, count] of [
    [10, 26],
    [10, 10_000],
    [100, 26],
    [1024, 20],
  ]) {
    const name = `${count} of ${side}x${side}`;
    if (!wanted(name)) continue;
    const size = { width: side, height: side };
    const memories = Array.from({ length: count }, (_, i) => hopfield.glyph(glyphs[i % glyphs.length], size));
    // A letter moved down by a tenth of the grid.
    const cue = memories[7].slice().copyWithin(Math.round(side / 10) * side, 0);
    report.row(name, duration(time(() => hopfield.align(cue, memories, size)).seconds));
  }
}
