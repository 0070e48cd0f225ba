// Opens each of the core's cases through the page, giving only what its answer says that a user must.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { button, choose, enter, open, press } from "./harness.mjs";
import { add, file, pick, stored } from "./imports.mjs";

const cases = "../core/formats/cases/";
const read = (path) => readFileSync(new URL(path, import.meta.url));
const sample = (path) => file(basename(path), read(path));
/** As the lines of answers.tsv, for the kinds that only the page reads. */
const pageOnly = [
  ["fixtures/cup.tiff", "-", "rows", "3x3 101101111", "-"],
  ["fixtures/columns.xlsx", "size", "rows", "3x3 101101111 111010010", "-"],
];
const answers = String(read(`${cases}answers.tsv`))
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => (cases + line).split("\t"));

async function giveSize(page, { width, height }) {
  const offered = button(page, `Pattern size ${width}×${height}`);
  if (await offered.count()) return offered.click();
  if (!(await page.getByRole("spinbutton", { name: "Pattern size width" }).count()))
    await press(page, "Other Pattern size");
  await enter(page, "Pattern size width", width);
  await enter(page, "Pattern size height", height);
}

for (const [path, given, order, patterns, names] of [...answers, ...pageOnly]) {
  test(`${basename(path)} opens as its answer says`, async () => {
    const [size, ...expected] = patterns.split(" ");
    const [width, height] = size.split("x").map(Number);
    const page = await open();
    await pick(page, sample(path));
    await button(page, "Add").waitFor();
    if (given === "size") await giveSize(page, { width, height });
    if (order === "columns") await choose(page, "Order", "Column by column");
    // A picture starts on the present grid, beside the opening letters.
    if (/\.(pbm|tiff)$/.test(path)) await choose(page, "Use as", "Memories, replacing the stored ones");
    await add(page);
    const memories = await stored(page);
    assert.deepEqual(
      memories.map((memory) => `${memory.width}x${memory.height} ${memory.bits}`),
      expected.map((bits) => `${size} ${bits}`),
    );
    if (names !== "-") assert.equal(memories.map(({ name }) => name).join("|"), names);
  });
}

test("a stray value is refused with its line", async () => {
  const page = await open();
  await pick(page, sample(`${cases}typo.csv`));
  await page
    .getByText(/(line|row) 2 holds 10/i)
    .first()
    .waitFor();
  assert.equal(await page.getByRole("button", { name: "Add", exact: true, disabled: false }).count(), 0);
});
