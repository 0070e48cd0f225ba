// The visitor's journey: draw, memorize, recognize.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  choose,
  cue,
  drawingGrid,
  enter,
  fromFigureMenu,
  memoryNames,
  open,
  openPanel,
  press,
  recognize,
  screens,
  status,
  statusMatching,
  stroke,
} from "./harness.mjs";

const inked = (cells) => cells.flatMap((cell, index) => (cell > 0 ? [index] : []));
const letters = {
  H: [
    [
      [2, 1],
      [2, 8],
    ],
    [
      [7, 1],
      [7, 8],
    ],
    [
      [2, 4],
      [7, 4],
    ],
  ],
  T: [
    [
      [1, 1],
      [8, 1],
    ],
    [
      [4, 1],
      [4, 8],
    ],
  ],
};

async function draw(page, letter) {
  await press(page, "Clear");
  for (const line of letters[letter]) await stroke(page, line);
}

test("the first click recalls H, animated, and leaves the drawing alone", async () => {
  const page = await open("", { reducedMotion: "no-preference" });
  const drawn = await cue(page);
  await press(page, "Recognize");
  const early = await page.evaluate(() => window.hopfield.result());
  assert.equal(early, null);
  assert.equal(await statusMatching(page, /sweep/), "Recalled H in 2 sweeps; 9 cells changed.");
  assert.deepEqual((await page.evaluate(() => window.hopfield.result())).match, { kind: "memory", index: 0 });
  assert.deepEqual(await cue(page), drawn);
});

test("Classic stores a drawn H and T, and recalls them from noise", async () => {
  const page = await open("#preset=classic");
  assert.match((await recognize(page)).verdict, /Nothing is stored/);
  for (const letter of "HT") {
    await draw(page, letter);
    await press(page, "Memorize");
  }
  assert.deepEqual(await memoryNames(page), ["H", "T"]);
  for (const letter of "HT") {
    await draw(page, letter);
    const clean = await cue(page);
    await press(page, "Noise");
    const { state, verdict } = await recognize(page);
    assert.deepEqual(state, clean);
    assert.equal(verdict, `Recalled ${letter} in 2 sweeps; 10 cells changed.`);
  }
});

test("the drawing that hangs a plain synchronous loop is named as a 2-cycle", async () => {
  const page = await open("#preset=classic");
  for (const column of [0, 1]) {
    await stroke(page, [[column, 0]]);
    await press(page, "Memorize");
    await press(page, "Clear");
  }
  const { stop, energy, verdict } = await recognize(page);
  assert.equal(stop, "cycle");
  assert.ok(Math.abs(energy + 95.04) < 1e-6);
  assert.match(verdict, /empty.*2-cycle/);
});

test("Modern recalls a letter that is drawn elsewhere, and says that it aligned it", async () => {
  const page = await open("#memories=HTELX");
  await stroke(page, [
    [4, 2],
    [4, 8],
    [9, 8],
  ]);
  assert.match((await recognize(page)).verdict, /^Recalled L .* to fit the memories/);
  await press(page, "Energy");
  await page.getByRole("button", { name: "Go to Aligned" }).waitFor();
});

test("redrawing removes the verdict; Clear empties both grids and keeps the memories", async () => {
  const page = await open();
  await recognize(page);
  await stroke(page, [[0, 0]]);
  assert.doesNotMatch(await status(page), /Recalled/);
  await recognize(page);
  await press(page, "Clear");
  assert.equal(await page.evaluate(() => window.hopfield.result()), null);
  assert.deepEqual(inked(await cue(page)), []);
  assert.deepEqual(await memoryNames(page), ["H", "T"]);
});

test("the eraser and the right button erase, and each stroke is one undo step", async () => {
  const page = await open("#memories=H");
  await stroke(page, [
    [0, 0],
    [3, 0],
    [9, 0],
  ]);
  await press(page, "Eraser");
  await stroke(page, [
    [2, 0],
    [7, 0],
  ]);
  await press(page, "Pen");
  await drawingGrid(page).click({ button: "right", position: { x: 3, y: 3 } });
  assert.deepEqual(inked(await cue(page)), [1, 8, 9]);
  await press(page, "Undo");
  await page.keyboard.press("Control+z");
  assert.equal(inked(await cue(page)).length, 10);
  await press(page, "Redo");
  assert.deepEqual(inked(await cue(page)), [0, 1, 8, 9]);
});

test("memories are added, renamed in any script, deleted and restored", async () => {
  const page = await open();
  await press(page, "Letters");
  await press(page, "Store 7");
  await enter(page, "Name of H", "<b>海</b>", "textbox");
  assert.match((await recognize(page)).verdict, /^Recalled <b>海<\/b> in/);
  assert.equal(await page.locator("b").count(), 0);
  await press(page, "Delete T");
  await press(page, "Forget all");
  assert.deepEqual(await memoryNames(page), []);
  await press(page, "Undo");
  assert.deepEqual(await memoryNames(page), ["<b>海</b>", "7"]);
});

test("unstable letters are marked, and one click changes to a rule that holds them", async () => {
  const page = await open("#preset=classic&memories=HTE");
  await page.getByText(/3 of 3 memories are unstable.*0\.138 N/).waitFor();
  assert.equal(await page.getByText(/^unstable:/).count(), 3);
  await press(page, "Switch to Projection");
  await page.getByText("stable", { exact: true }).nth(2).waitFor();
});

test("the whole flow works by keyboard alone", async () => {
  const page = await open("#preset=classic");
  const tabTo = async (target) => {
    for (let i = 0; i < 60 && !(await target.evaluate((element) => element === document.activeElement)); i++) {
      await page.keyboard.press("Tab");
    }
  };
  await tabTo(drawingGrid(page));
  for (const key of ["ArrowDown", "ArrowRight", "Space", "Shift+ArrowDown", "Shift+ArrowDown", "Shift+ArrowRight"]) {
    await page.keyboard.press(key);
  }
  assert.deepEqual(inked(await cue(page)), [11, 21, 31, 32]);
  await page.getByText("Row 4, column 3, ink").waitFor({ state: "attached" });
  await tabTo(button(page, "Memorize"));
  await page.keyboard.press("Enter");
  await tabTo(drawingGrid(page));
  await page.keyboard.press("Space");
  await tabTo(button(page, "Recognize"));
  await page.keyboard.press("Space");
  assert.match(await statusMatching(page, /sweep/), /^Recalled Drawing in 2 sweeps; 1 cell changed/);
});

test("the timeline steps one neuron or one sweep, and the plots follow", async () => {
  const page = await open();
  await recognize(page);
  await press(page, "Energy");
  const position = () => page.getByRole("slider", { name: "Timeline" }).getAttribute("aria-valuetext");
  await press(page, "Back to the start");
  assert.equal(await position(), "Start");
  await fromFigureMenu(page, "Table of Overlap with memories");
  await page.getByRole("row", { name: "H 0.82" }).waitFor();
  await press(page, "Step forward");
  assert.equal(await position(), "Update 1");
  await press(page, "Step one sweep");
  assert.equal(await position(), "Sweep 1");
  await page.getByRole("row", { name: "H 1" }).waitFor();
});

test("Weights offers Classic, and then shows the field and weights of the cell pointed at", async () => {
  const page = await open();
  await press(page, "Weights");
  await press(page, "Switch to Classic");
  await drawingGrid(page).hover({ position: { x: 3, y: 3 } });
  await page.getByText(/The field on neuron 1 \(row 1, column 1\) in the drawing is -1\.\d+/).waitFor();
  await fromFigureMenu(page, "Table of Into neuron 1");
  await page.getByRole("row", { name: /^1 0 0.02 0.02/ }).waitFor();
});

test("a bad value is named and not taken, and a setting that does not apply is hidden", async () => {
  const page = await open();
  await openPanel(page, "Network settings");
  assert.equal(await page.getByRole("spinbutton", { name: "Temperature" }).count(), 0);
  await openPanel(page, "Grid and conventions");
  await enter(page, "Grid width", 2.5);
  assert.match(await page.getByRole("alert").textContent(), /Grid width must be a whole number/);
  assert.equal(await page.getByRole("spinbutton", { name: "Grid width" }).inputValue(), "10");
  await enter(page, "Grid width", 5000);
  await enter(page, "Grid height", 5000);
  await press(page, "Resize");
  assert.match(await page.getByRole("alert").textContent(), /limit of 1,048,576 cells/);
  assert.equal((await cue(page)).length, 100);
});

test("memories that a preset replaces are still there after a reload", async () => {
  const page = await open();
  await stroke(page, [
    [2, 1],
    [2, 8],
    [8, 8],
  ]);
  await press(page, "Memorize");
  await choose(page, "Preset", "Checkerboard");
  await page.getByRole("button", { name: /^Earlier work \(1\)/ }).waitFor();
  await page.reload();
  await page.getByRole("button", { name: /^Earlier work/ }).click();
  await page.getByText(/3 memories: H, T, L/).waitFor();
});

test("a lesson's locks cannot be got round by a preset or by Memorize", async () => {
  const page = await open("#memories=HTE&lock=memories");
  assert.ok(await button(page, "Memorize").isDisabled());
  await choose(page, "Preset", "Checkerboard");
  assert.match(await page.getByRole("alert").textContent(), /locked/);
  assert.deepEqual(await memoryNames(page), ["H", "T", "E"]);
  assert.ok(await button(await open("#lock=settings"), "Classic").isDisabled());
});

test("a table of another size replaces the opening H and T, and one of the same size joins them", async () => {
  for (const [cells, names] of [
    [8, ["Typed"]],
    [100, ["H", "T", "Typed"]],
  ]) {
    const page = await open();
    await openPanel(page, "Add patterns");
    await enter(page, "Patterns as text", `${"0011".repeat(cells / 4)}\n${"0101".repeat(cells / 4)}`, "textbox");
    await press(page, "Preview");
    await press(page, "Add");
    await statusMatching(page, /Added 2/);
    assert.deepEqual([...new Set((await memoryNames(page)).map((name) => name.split(" ")[0]))], names);
  }
});

test("the picture presets recall their first picture", async () => {
  const page = await open();
  for (const [preset, verdict] of [
    ["Faces, 100×100", /^Recalled Happy/],
    ["Pictures, 1024×1024", /^Recalled Lighthouse/],
  ]) {
    await choose(page, "Preset", preset);
    await press(page, "Recognize");
    await statusMatching(page, verdict);
  }
});

for (const [name, screen] of Object.entries(screens)) {
  test(`the grids, the three buttons, the verdict and Classic need no scrolling: ${name}`, async () => {
    const page = await open("", screen);
    await recognize(page);
    const parts = [drawingGrid(page), page.getByRole("application", { name: "Recalled" }), page.getByRole("status")];
    for (const part of [
      ...parts,
      ...["Memorize", "Recognize", "Clear", "Classic"].map((label) => button(page, label)),
    ]) {
      const { x, y, width, height } = await part.boundingBox();
      assert.ok(
        x >= 0 && y >= 0 && x + width <= screen.viewport.width && y + height <= screen.viewport.height,
        String(part),
      );
    }
  });
}
