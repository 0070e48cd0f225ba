import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  cue,
  drawingGrid,
  fromFigureMenu,
  open,
  painted,
  press,
  recognize,
  screens,
  status,
  statusMatching,
  stroke,
  violations,
} from "./harness.mjs";

const landscape = (page) => page.getByRole("application", { name: "Energy landscape" });
const described = (page, { source }) =>
  page.waitForFunction(
    (pattern) => new RegExp(pattern).test(document.querySelector("[aria-label='Energy landscape']").ariaDescription),
    source,
  );
const lenses = ["Landscape", "Energy", "Network", "Weights", "Starts"];

for (const viewport of [
  { width: 1280, height: 800 },
  { width: 800, height: 640 },
]) {
  test(`cause and effect share a ${viewport.width}x${viewport.height} screen while a setting changes`, async () => {
    const page = await open("", { viewport });
    await press(page, "Classic");
    await recognize(page);
    await press(page, "Settings");
    for (const lens of lenses) {
      await press(page, lens);
      const slider = page.getByRole("slider", { name: "Temperature" });
      await slider.press("ArrowRight");
      const parts = [
        drawingGrid(page),
        page.getByRole("application", { name: "Recalled" }),
        page.getByRole("status"),
        slider,
        ...["Memorize", "Recognize", "Clear", "Step back", "Step forward", "Settings"].map((name) =>
          button(page, name),
        ),
      ];
      for (const part of parts) {
        const box = await part.boundingBox();
        assert.ok(box.y >= 0 && box.y + box.height <= viewport.height, `${lens}: ${part} is at ${box.y}`);
      }
    }
  });
}

test("on a phone the result, the step buttons and the lens fit one screen", async () => {
  const page = await open("", screens.phone);
  await recognize(page);
  const [result, map] = [
    await page.getByRole("application", { name: "Recalled" }).boundingBox(),
    await landscape(page).boundingBox(),
  ];
  assert.ok(map.y + map.height - result.y < 740);
});

test("a phone keeps a copy of the result in sight while a setting changes", async () => {
  const page = await open("", screens.phone);
  await recognize(page);
  await press(page, "Settings");
  await page.getByRole("spinbutton", { name: "Seed" }).evaluate((box) => box.scrollIntoView({ block: "center" }));
  await painted(page);
  assert.ok(Math.abs((await page.getByRole("img", { name: "A small copy of the result" }).boundingBox()).y) < 1);
});

test("the landscape names its valleys, and a third letter under Hebb merges them", async () => {
  const page = await open();
  await described(page, /^2 valleys\. H: memory at energy -100\..* The ball is in no valley/);
  await recognize(page);
  await described(page, /The ball rests in H/);
  await press(page, "Classic");
  await press(page, "Letters");
  await press(page, "Store E");
  await described(page, /^1 valley\. Mixture: spurious valley .* H is unstable, and slides to Mixture/);
  await statusMatching(page, /spurious mixture/);
  await fromFigureMenu(page, "Table of Energy landscape");
  await page.getByRole("row", { name: /^E unstable memory/ }).waitFor();
});

test("a press or the keyboard loads a place, and a drag only turns the landscape", async () => {
  const page = await open();
  await described(page, /^2 valleys/);
  const sample = await cue(page);
  const box = await landscape(page).boundingBox();
  await page.mouse.move(box.x + 200, box.y + 150);
  await page.mouse.down();
  await page.mouse.move(box.x + 260, box.y + 150, { steps: 4 });
  await page.mouse.up();
  assert.deepEqual(await cue(page), sample);
  await landscape(page).click();
  assert.notDeepEqual(await cue(page), sample);
  for (const key of ["PageDown", "PageDown", "Enter"]) await landscape(page).press(key);
  assert.deepEqual(await cue(page), await page.evaluate(async () => [...(await window.hopfield.memories())[1].cells]));
  await page.getByText("Energy -100, at T").waitFor({ state: "attached" });
});

test("weights without an energy say so", async () => {
  const page = await open("#rule=custom&symmetric=false");
  await page.getByText(/not symmetric, so the network has no energy/).waitFor();
});

test("Live recalls each stroke", async () => {
  const page = await open();
  await page.getByRole("checkbox", { name: "Live" }).check();
  await statusMatching(page, /^Recalled H/);
  await stroke(page, [
    [1, 1],
    [7, 1],
  ]);
  await stroke(page, [
    [4, 1],
    [4, 8],
  ]);
  await statusMatching(page, /^Recalled T/);
});

test("Present fills a projector, steps by arrow keys and ends on Escape", async () => {
  const page = await open("", { viewport: { width: 1920, height: 1080 } });
  await press(page, "Present");
  await page.keyboard.press("Space");
  await statusMatching(page, /^Recalled H/);
  await painted(page);
  const map = await landscape(page).boundingBox();
  const grid = await drawingGrid(page).boundingBox();
  assert.ok(2 * grid.width + map.width > 1650 && grid.width > 440, JSON.stringify([grid, map]));
  assert.ok(map.height > 700 && map.y + map.height < 1080, JSON.stringify(map));
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight), true);
  await stroke(page, [
    [1, 1],
    [7, 1],
  ]);
  await stroke(page, [
    [4, 1],
    [4, 8],
  ]);
  assert.equal((await cue(page)).filter((cell) => cell > 0).length, 14);
  await press(page, "Slow motion");
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
  await page.locator("[aria-valuetext='Update 3']").waitFor();
  await page
    .getByText(/^Neuron \d+: /)
    .first()
    .waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Share").waitFor();
});

test("a link opens its lens, and a lesson's hide takes lenses away", async () => {
  const page = await open("#lens=energy&hide=weights");
  assert.equal(await button(page, "Energy").getAttribute("aria-pressed"), "true");
  assert.equal(await button(page, "Network").count(), 0);
  const bare = await open("#hide=plots,weights");
  for (const lens of lenses) assert.equal(await button(bare, lens).count(), 0);
  assert.match((await recognize(bare)).verdict, /^Recalled H/);
  assert.match(await status(page), /^Press Recognize/);
});

test("axe-core finds nothing in any lens or under Settings", async () => {
  const page = await open("#preset=classic&memories=HTE");
  await press(page, "Draw H");
  await recognize(page);
  await press(page, "Settings");
  for (const name of [...lenses, "Grid and conventions"]) {
    await press(page, name);
    assert.deepEqual(await violations(page), [], name);
  }
});
