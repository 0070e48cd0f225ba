import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { crc32, deflateSync } from "node:zlib";
import { brightnessAt } from "./canvas.mjs";
import { findBrowser, serveSite } from "./chromium.mjs";
import { eventually, openWebKit } from "./webkit.mjs";

const program = findBrowser("webkit");
const skip = !program && "WebKitGTK's WebKitWebDriver and Xvfb are not here, and set-up cannot install them";
const site = await serveSite();
after(() => site.close());

const button = (label) => `//button[.="${label}" and not(@aria-disabled="true")]`;
// By the Enter key: WebDriver does not wait for a button to stand still, and would click where it was.
const press = (page, label) => page.sendTo(button(label), "value", { text: "\uE007" });
const cue = (page) => page.evaluate(async () => [...(await window.hopfield.cue())]);
const memories = (page) =>
  page.evaluate(async () => (await window.hopfield.memories()).map(({ name, cells }) => ({ name, cells: [...cells] })));
const statusMatching = (page, pattern) =>
  eventually(async () => {
    assert.match(await page.evaluate(() => document.querySelector("[role=status]").textContent), pattern);
  });

async function cellCentres(page) {
  const { x, y, width, height } = await page.evaluate(() =>
    document.querySelector('[aria-label="Your drawing"]').getBoundingClientRect().toJSON(),
  );
  return (cell) => [x + (width * ((cell % 10) + 0.5)) / 10, y + (height * (Math.floor(cell / 10) + 0.5)) / 10];
}

async function open(t, fragment = "") {
  const page = await openWebKit(t, program, site.url + fragment);
  await eventually(() => cellCentres(page));
  return page;
}

async function memorizeL(page) {
  await page.drag([12, 82, 88].map(await cellCentres(page)));
  await press(page, "Memorize");
  await eventually(async () => assert.equal((await memories(page)).at(-1).name, "L"));
}

test("the main flow runs in WebKit", { skip }, async (t) => {
  const page = await open(t);
  await page.sendTo(button("Recognize"), "click");
  await statusMatching(page, /^Recalled H in 2 sweeps; 9 cells changed/);
  await memorizeL(page);
  await press(page, "Noise");
  await press(page, "Recognize");
  await statusMatching(page, /^Recalled L in 2 sweeps; 10 cells changed/);

  const cells = await cue(page);
  const centre = await cellCentres(page);
  const points = cells.map((_, cell) => centre(cell));
  await eventually(async () => {
    const shown = (await brightnessAt(page, points)).map((level) => (level < 100 ? 1 : -1));
    assert.deepEqual(shown, cells);
  });
});

test("work survives a reload in WebKit", { skip }, async (t) => {
  const page = await open(t);
  await press(page, "Clear");
  await memorizeL(page);
  const state = () => page.evaluate(() => window.hopfield.getState());
  const before = await state();
  await page.send("refresh");
  await eventually(() => cellCentres(page));
  assert.deepEqual(await state(), before);
});

/** A 10x10 grey PNG that declares a gamma of 1, under which a browser would show 100 as 167. */
function linearPng(greys) {
  const number = (value) => Buffer.from(Uint32Array.of(value).buffer).swap32();
  const chunk = (type, ...fields) => {
    const body = Buffer.concat([Buffer.from(type), ...fields]);
    return Buffer.concat([number(body.length - 4), body, number(crc32(body))]);
  };
  const rows = greys.flatMap((grey, cell) => (cell % 10 === 0 ? [0, grey] : grey));
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", number(10), number(10), Buffer.of(8, 0, 0, 0, 0)),
    chunk("gAMA", number(100_000)),
    chunk("IDAT", deflateSync(Buffer.from(rows))),
    chunk("IEND"),
  ]);
}

test("a picture opens in WebKit, with its greys as stored", { skip }, async (t) => {
  const page = await open(t, "#preset=classic");
  // An F has no symmetry, so a turn or a flip would show.
  const stem = (rows) => ".##.......".repeat(rows);
  const cells = [...`.########.${stem(3)}.######...${stem(5)}`].map((cell) => (cell === "#" ? 1 : -1));
  const folder = mkdtempSync(join(tmpdir(), "hopfield-picture-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "F.png"), linearPng(cells.map((cell) => (cell > 0 ? 100 : 255))));

  await page.sendTo('//input[@name="open"]', "value", { text: join(folder, "F.png") });
  await press(page, "Add");
  await statusMatching(page, /Added/);
  assert.deepEqual(await memories(page), [{ name: "F", cells }]);
});
