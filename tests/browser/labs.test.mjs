// Three courses' labs, done through the page as docs/guide.md describes. Their sweeps are in views.test.mjs.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { choose, cue, enter, fromFigureMenu, open, openPanel, press, recognize, statusMatching } from "./harness.mjs";

const data = fileURLToPath(new URL("../../../shared/data/hopfield/", import.meta.url));
const skip = !existsSync(data) && "the courses' files are not beside this checkout";
const bits = (cells) => cells.map((cell) => (cell > 0 ? 1 : 0)).join("");

async function add(page, use) {
  await choose(page, "Use as", use);
  await press(page, "Add");
  await statusMatching(page, /Added/);
}

async function type(page, text, use) {
  await enter(page, "Patterns as text", text, "textbox");
  await press(page, "Preview");
  await add(page, use);
}

/** Copies a cue into the drawing, counting from 0. */
async function drawCue(page, index) {
  const stored = await page.evaluate(async () => (await window.hopfield.memories()).length);
  await page
    .getByRole("button", { name: /^Draw (?!their)/ })
    .nth(stored + index)
    .click();
}

async function recallCues(page, count) {
  const results = [];
  for (let index = 0; index < count; index++) {
    await drawCue(page, index);
    results.push(await recognize(page));
  }
  return results;
}

async function energies(page) {
  const rows = page.getByRole("group", { name: /^Energy/ }).locator("tbody tr");
  return rows.evaluateAll((all) => all.map((row) => Number(row.cells[1].textContent)));
}

test("KTH: eight neurons, with the diagonal and without", async () => {
  const page = await open("#preset=whole-weights");
  await openPanel(page, "Add patterns");
  await type(page, "00101001\n00000100\n01100101", "Memories");
  await type(page, "10101001\n11000100\n11101101", "Cues to try");
  const [first, second, third] = await recallCues(page, 3);
  assert.deepEqual([bits(first.state), bits(third.state)], ["00101001", "01100101"]);
  assert.match(second.verdict, /1 cell away/);
  await openPanel(page, "Grid and conventions");
  await page.getByRole("checkbox", { name: "Keep the diagonal" }).uncheck();
  assert.deepEqual(
    (await recallCues(page, 3)).map(({ stop }) => stop),
    ["fixed-point", "cycle", "cycle"],
  );
});

test("KTH: the pictures' energies, recalls and stability, and random weights", { skip }, async () => {
  const page = await open("#preset=whole-weights");
  await page.locator("input[type=file]").setInputFiles(`${data}kth/pict.dat`);
  await press(page, "Pattern size 32×32");
  await choose(page, "Order", "Column by column");
  await add(page, "Cues to try");
  for (const index of [0, 1, 2]) {
    await drawCue(page, index);
    await press(page, "Memorize");
  }
  await recognize(page);
  await press(page, "Energy");
  await fromFigureMenu(page, "Table of Energy (lower is better)");
  const found = [];
  for (const index of [0, 1, 2, 9, 10]) {
    await drawCue(page, index);
    found.push({ ...(await recognize(page)), start: (await energies(page))[0] });
  }
  assert.deepEqual(
    found.map(({ start }) => start),
    [-1473936, -1398416, -1497344, -425964, -177664],
  );
  assert.deepEqual(found[3].match, { kind: "memory", index: 0 });
  assert.match(found[4].verdict, /sign\(−.+ − .+ \+ .+\).* 121 cells away/);
  await drawCue(page, 3);
  await press(page, "Memorize");
  await page.getByText(/^4 of 4 memories are unstable/).waitFor();

  await openPanel(page, "Network settings");
  await choose(page, "Rule", "Custom weights");
  await choose(page, "Update order", "Shuffled");
  await openPanel(page, "Grid and conventions");
  await page.getByRole("checkbox", { name: "Keep the diagonal" }).uncheck();
  assert.equal((await recognize(page)).stop, "fixed-point");
  await openPanel(page, "Network settings");
  await page.getByRole("checkbox", { name: "Symmetrise" }).uncheck();
  assert.equal((await recognize(page)).stop, "limit");
});

test("EPFL: a checkerboard from an exact number of flips, with its filmstrip and weights", async () => {
  const page = await open("#preset=checkerboard");
  await press(page, "Draw Checkerboard");
  const clean = await cue(page);
  await openPanel(page, "Damage");
  await enter(page, "Cells to flip", 5);
  await press(page, "Damage the drawing");
  assert.equal((await cue(page)).filter((cell, index) => cell !== clean[index]).length, 5);
  assert.equal((await recognize(page)).verdict, "Recalled Checkerboard in 2 sweeps; 5 cells changed.");
  await press(page, "Energy");
  assert.equal(
    await page.getByRole("button", { name: "Go to Sweep 1" }).getAttribute("title"),
    "4 by 4 grid, 8 cells inked",
  );
  await press(page, "Weights");
  await fromFigureMenu(page, "Table of Weight matrix");
  await page.getByRole("row", { name: /^1 0 -0.0625 0.0625 -0.0625 -0.0625/ }).waitFor();
});

test("Chalmers: the three digits are 4, a mixture and -3", { skip }, async () => {
  const page = await open("#preset=row-by-row");
  await openPanel(page, "Add patterns");
  await type(page, readFileSync(`${data}chalmers/stored.txt`, "utf8"), "Memories");
  await type(page, readFileSync(`${data}chalmers/cues.txt`, "utf8"), "Cues to try");
  const results = await recallCues(page, 3);
  assert.deepEqual(
    results[1].mixture,
    [1, 2, 3].map((index) => ({ index, sign: -1 })),
  );
  assert.deepEqual(
    results.map(({ match }) => match),
    [
      { kind: "memory", index: 3 },
      { kind: "mixture", index: null },
      { kind: "inverse", index: 2 },
    ],
  );
});
