import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import { load } from "../../dist/hopfield.mjs";

const hopfield = await load();
const size = { width: 10, height: 10 };
const count = (cells, value) => cells.filter((cell) => cell === value).length;
const limit = 64 * 2 ** 20;

function npy(type, shape, data) {
  const header = `{'descr': '${type}', 'fortran_order': False, 'shape': (${shape}), }\n`;
  return Buffer.concat([
    Buffer.from([0x93, ...Buffer.from("NUMPY"), 1, 0, header.length, 0]),
    Buffer.from(header),
    data,
  ]);
}

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const element = (type, data) => Buffer.concat([words(type, data.length), data, Buffer.alloc(-data.length & 7)]);
const matrix = (dimensions, bytes) =>
  element(
    14,
    Buffer.concat([
      element(6, words(9, 0)),
      element(5, words(...dimensions)),
      element(1, Buffer.from("x")),
      element(2, bytes),
    ]),
  );
function mat(contents) {
  const packed = deflateSync(contents, { level: 1 });
  return Buffer.concat([Buffer.from(`${"MATLAB 5.0 MAT-file".padEnd(124)}\0\x01IM`), words(15, packed.length), packed]);
}

test("readPatterns takes bytes, UTF-16 and text", () => {
  const text = "A;1;-1;-1;1\r\nБ;-1;1;1;1\r\n";
  for (const file of [text, Buffer.from(text), Buffer.from(`\ufeff${text}`, "utf16le")]) {
    assert.deepEqual(hopfield.readPatterns(file, { width: 2, height: 2, name: undefined }), {
      width: 2,
      height: 2,
      patterns: [Int8Array.of(1, -1, -1, 1), Int8Array.of(-1, 1, 1, 1)],
      names: ["A", "Б"],
    });
  }
  assert.throws(() => hopfield.readPatterns(text, { order: "diagonal" }), /order/);
  assert.throws(() => hopfield.readPatterns(text, { width: 2 }), /height/);
});

test("readPatterns says what it skipped, and how to save names", () => {
  const script = hopfield.readPatterns("a = [1, -1, -1, 1]  # first\nrates = [0.1, 0.2, 0.3, 0.4]", {
    width: 2,
    height: 2,
  });
  assert.deepEqual([script.names, script.skipped], [["a"], ["comments", "the variable rates"]]);
  const latin = hopfield.readPatterns(Buffer.from("thé,1,0,0,1", "latin1"), { width: 2, height: 2 });
  assert.deepEqual(latin.patterns, [Int8Array.of(1, -1, -1, 1)]);
  assert.match(latin.warning, /CSV UTF-8/);
  assert.match(hopfield.writePatterns({ ...latin, names: ["thé"] }), /^\ufeffname,/);
});

test("an archive opens, and its result can be written again", () => {
  const file = hopfield.readPatterns(readFileSync(new URL("../core/formats/cases/arrays.npz", import.meta.url)));
  assert.deepEqual(file.skipped, ["the variable labels"]);
  assert.deepEqual(hopfield.readPatterns(hopfield.writePatterns(file)).patterns, file.patterns);
});

test("binary arrays are read in their own order", () => {
  const upright = [Int8Array.of(1, 1, -1, -1, -1, 1), Int8Array.of(-1, -1, -1, 1, 1, 1)];
  const halves = Buffer.from(Uint16Array.from([...upright[0], ...upright[1]], (v) => (v > 0 ? 0x3c00 : 0xbc00)).buffer);
  assert.deepEqual(hopfield.readPatterns(npy(">f2", "2, 2, 3", halves.swap16())).patterns, upright);
  const columns = Buffer.from([1, 0, 1, 0, 0, 1, 0, 1, 0, 1, 0, 1]);
  assert.deepEqual(hopfield.readPatterns(mat(matrix([2, 3, 2], columns))).patterns, upright);
});

test("written patterns are read back with their names", () => {
  const file = { ...size, patterns: [hopfield.glyph("H"), hopfield.glyph("7")], names: ["=H", "7"] };
  assert.deepEqual(hopfield.readPatterns(hopfield.writePatterns(file)), file);
  assert.equal(hopfield.stateText([1, -1, 0, 1], { width: 2, height: 2 }), "[[1, -1], [0, 1]]");
});

test("damage, generators, resizing and alignment", () => {
  const [h, t] = ["H", "T"].map((name) => hopfield.glyph(name));
  assert.equal(hopfield.damage(h, { ...size, count: 7 }).filter((cell, i) => cell !== h[i]).length, 7);
  assert.equal(count(hopfield.damage(h, { ...size, kind: "hide" }), 0), 50);
  assert.throws(() => hopfield.damage(h, { ...size, region: "top" }), /region/);
  assert.equal(count(hopfield.generate({ ...size, kind: "sparse", ink: 0.05 }), 1), 5);
  assert.deepEqual(hopfield.mix([h, h, t], size), h);
  assert.equal(count(hopfield.resize(h, size, { width: 20, height: 20 }), 1), 4 * count(h, 1));
  assert.deepEqual(hopfield.align([-1, ...t.subarray(0, 99)], [h, t], size), {
    cue: t,
    change: "shifted",
    right: -1,
    down: 0,
  });
});

test("the scenes have the cells that the native build draws", () => {
  const scenes = hopfield.gallery().scenes.map((name) => hopfield.picture(name, { width: 333, height: 257 }));
  assert.equal(
    scenes.reduce((ink, cells) => ink + count(cells, 1), 0),
    300_852,
  );
});

test("what is past a limit is refused", () => {
  const refusals = [
    [Buffer.alloc(limit + 1, "1,"), /limit of 64 MB/],
    [npy("<f8", "99999999999, 99999999999", Buffer.alloc(8)), /header promises/],
    [mat(words(14, 2 ** 31)), /unpacks to more/],
    [mat(matrix([60000, 60000], Buffer.alloc(8))), /header promises/],
    ["P4 20000 20000 ", /120 megapixels/],
    ["P5 10000 10000 255 ", /cut short/],
    ["0110 1001 0110\n".repeat(3334), /limit of 10,000/, { width: 2, height: 2 }],
    [`${"#".repeat(2 ** 20)}\n${"#\n".repeat(2 ** 10)}`, /too many cells/],
  ];
  for (const [file, cause, options] of refusals) assert.throws(() => hopfield.readPatterns(file, options), cause);
});

test("what is just within the limits fits the heap", () => {
  const largest = hopfield.readPatterns(mat(matrix([1024, 1024, 63], Buffer.alloc(63 * 2 ** 20, 1))));
  assert.equal(largest.patterns.length, 63);
  const strings = hopfield.readPatterns(`${"01".repeat(2 ** 19)}\n`.repeat(63), { width: 1024, height: 1024 });
  assert.equal(count(strings.patterns[62], 1), 2 ** 19);
  assert.equal(hopfield.readPatterns("0110\n".repeat(10_000), { width: 2, height: 2 }).patterns.length, 10_000);
  const picture = Buffer.concat([Buffer.from("P4 12000 10000 "), Buffer.alloc(15e6, 255)]);
  assert.equal(count(hopfield.readPatterns(picture, { width: 12, height: 10 }).patterns[0], 1), 120);
});

test("a gzipped file reads as it does unpacked", () => {
  const pixels = Buffer.from(Array.from({ length: 500 * 784 }, (_, i) => (i * i) % 251));
  const images = Buffer.concat([Buffer.from(words(0x803, 500, 28, 28)).swap32(), pixels]);
  for (const [name, bytes] of [
    ["t10k-images-idx3-ubyte", images],
    ["letters-2x2.csv", Buffer.from("My letters\n1,0,0,1\n0,1,1,1\n")],
    ["lab.py", Buffer.from("import numpy\na = [[1,0,1], [0,1,0], [1,1,1]]\n")],
  ]) {
    assert.deepEqual(
      hopfield.readPatterns(gzipSync(bytes), { name: `${name}.gz` }),
      hopfield.readPatterns(bytes, { name }),
    );
  }
  assert.equal(hopfield.readPatterns(gzipSync(images)).patterns.length, 500);
});

test("a gzipped file that is damaged or too large is refused with that cause", () => {
  const packed = gzipSync("1,0,0,1\n".repeat(50));
  const understated = Buffer.concat([packed.subarray(0, -4), words(16)]);
  const wrongSum = Buffer.concat([packed.subarray(0, -8), words(0, 400)]);
  for (const bytes of [
    packed.subarray(0, -9),
    packed.subarray(0, 3),
    understated,
    wrongSum,
    Buffer.concat([packed, packed]),
  ]) {
    assert.throws(() => hopfield.readPatterns(bytes), /cut short, damaged or in several parts/);
  }
  assert.throws(() => hopfield.readPatterns(gzipSync(Buffer.alloc(limit + 1))), /more than the limit of 64 MB/);
  assert.throws(() => hopfield.readPatterns(gzipSync(packed)), /Unpack it first/);
});
