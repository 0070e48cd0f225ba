// The views under a finger, and under a lesson's locks.
import assert from "node:assert/strict";
import { test } from "node:test";
import { brightnessAt } from "./canvas.mjs";
import { button, enter, fromFigureMenu, open, painted, press, screens, statusMatching } from "./harness.mjs";

const phone = { ...screens.phone, deviceScaleFactor: 1 };
const surface = (page, name) => page.getByRole("application", { name, exact: true });
const link = (page) => page.evaluate(() => window.hopfield.link());

async function points(page, name) {
  const numbers = new URLSearchParams(new URL(await link(page)).hash.slice(1)).get(name);
  return numbers ? numbers.split(",").map(Number) : [];
}

/** A place on a surface, from 0 to 1 across and up. */
async function placeOn(page, name, x, y) {
  const box = await surface(page, name).boundingBox();
  return [box.x + 8 + x * (box.width - 16), box.y + 8 + (1 - y) * (box.height - 16)];
}

async function swipeUp(page, [x, y], length) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x, y }]);
  for (let step = 1; step <= 6; step++) await touch("touchMove", [{ x, y: y - (length * step) / 6 }]);
  await touch("touchEnd", []);
  await painted(page);
}

for (const [view, role, name, start] of [
  ["compare", "slider", "Noise", "Measure success rates"],
  ["state-space", "checkbox", "(1, 1)"],
  ["state-space&stateSpace.mode=attractors", "checkbox", "Keep the diagonal"],
  ["resonance&resonance.repeats=2", "slider", "Pulse length", "Plot the error rate"],
  ["tour", "slider", "City count", "Find a tour"],
]) {
  test(`on a slow phone, "${name}" in ${view} stays under the finger`, async () => {
    const page = await open(`#view=${view}&compare.trials=20`, phone);
    const settled = () => page.getByRole("progressbar").first().waitFor({ state: "detached" });
    if (start) await press(page, start);
    await settled();
    const control = page.getByRole(role, { name, exact: true });
    await control.evaluate((element) => {
      element.scrollIntoView({ block: "center" });
      window.tops = [];
      const watch = () => window.tops.push(element.getBoundingClientRect().top) && requestAnimationFrame(watch);
      watch();
    });
    const before = await link(page);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 6 });
    await control.tap();
    await settled();
    await painted(page);
    assert.notEqual(await link(page), before);
    const tops = await page.evaluate(() => window.tops);
    assert.ok(Math.max(...tops) - Math.min(...tops) <= 2, String(tops));
  });
}

for (const [view, name] of [
  ["tour", "Cities"],
  ["state-space", "Starts"],
  ["resonance", "Picture to send"],
]) {
  test(`a swipe over ${name} scrolls, and edits nothing`, async () => {
    const page = await open(`#view=${view}`, phone);
    const before = await link(page);
    await swipeUp(page, await placeOn(page, name, 0.45, 0.65), 120);
    await page.waitForFunction(() => scrollY > 50);
    assert.equal(await link(page), before);
  });
}

test("a finger drags a city, and draws on the picture after Draw", async () => {
  const tour = await open("#view=tour", phone);
  await swipeUp(tour, await placeOn(tour, "Cities", 0.4, 0.4439), 60);
  const cities = await points(tour, "cities");
  assert.deepEqual([cities.length, cities[0], cities[1] > 0.6, await tour.evaluate(() => scrollY)], [20, 0.4, true, 0]);

  const resonance = await open("#view=resonance", phone);
  await press(resonance, "Draw");
  await swipeUp(resonance, await placeOn(resonance, "Picture to send", 0.05, 0.1), 60);
  assert.match(await link(resonance), /signal=/);
});

test("every tap adds a start, and Clear leaves none", async () => {
  const page = await open("#view=state-space", phone);
  for (let tap = 0; tap < 16; tap++)
    await page.touchscreen.tap(...(await placeOn(page, "Starts", 0.2 + 0.2 * (tap % 4), 0.3 + 0.2 * (tap >> 2))));
  assert.equal((await points(page, "starts")).length, 2 * (25 + 16));
  await press(page, "Clear");
  await surface(page, "Starts").tap();
  assert.equal((await points(page, "starts")).length, 2);
});

test("a cleared map takes new cities, which a change of count keeps", async () => {
  const page = await open("#view=tour", phone);
  await press(page, "Clear");
  assert.ok(await button(page, "Find a tour").isDisabled());
  const placed = [0.1, 0.2, 0.8, 0.3, 0.9, 0.9, 0.4, 0.6, 0.2, 0.8];
  for (let i = 0; i < 10; i += 2)
    await page.touchscreen.tap(...(await placeOn(page, "Cities", placed[i], placed[i + 1])));
  await press(page, "Find a tour");
  await statusMatching(page, /^A valid tour/);
  for (const count of [4, 7]) await enter(page, "City count", count);
  assert.deepEqual((await points(page, "cities")).slice(0, 10), placed);
});

for (const [view, start, ...entry] of [
  ["compare&compare.trials=20", "Measure success rates", "Table of Wrong cells at each step", "Comparison"],
  ["state-space", null, "Table of Paths", "State space"],
  ["state-space&stateSpace.mode=attractors", null, "Table of Attractors"],
  ["experiments&experiments.kind=one-step&oneStep.trials=100", "Run", "Table of One-step error"],
  ["tour&tour.runs=2", "Compare the variants", "Table of Cities and stops", "Tour"],
]) {
  test(`no table of ${view} is cut off`, async () => {
    const page = await open(`#view=${view}`, phone);
    if (start) await press(page, start);
    await statusMatching(page, /^(The best|2 targets|14 fixed|Finished|Of 2)/);
    await fromFigureMenu(page, ...entry);
    const hidden = await page.getByRole("group").evaluateAll((all) => all.map((e) => e.scrollWidth - e.clientWidth));
    assert.equal(Math.max(...hidden), 0);
  });
}

test("in the dark theme an attractor's ink lies on a margin of paper", async () => {
  const page = await open("#view=state-space&stateSpace.mode=attractors&theme=dark");
  const { x, y } = await page
    .getByRole("img", { name: /: 1[01]{7}, basin/ })
    .first()
    .boundingBox();
  const [margin, ink] = await brightnessAt(page, [
    [x + 3, y + 10],
    [x + 10, y + 10],
  ]);
  assert.ok(margin > 180 && ink < 60, `${margin}, ${ink}`);
});

test("Ideal is the noise at which the plotted error rate is lowest", async () => {
  const page = await open("#view=resonance&resonance.steepness=0.5&resonance.repeats=2");
  assert.equal(await button(page, "Ideal").count(), 0);
  await press(page, "Plot the error rate");
  const [, best] = (await statusMatching(page, /lowest/)).match(/at ([\d.]+) noise/);
  await press(page, "Ideal");
  assert.equal(await page.getByRole("spinbutton", { name: "Noise", exact: true }).inputValue(), best);
});

test("no advice names what a lesson has taken away", async () => {
  const compare = await open("#view=compare&compare.patterns=memories&memories=&hide=views,settings");
  assert.equal(await compare.getByRole("alert").textContent(), "There are no memories to compare rules on.");
  for (const [lesson, hints] of [
    ["", 1],
    ["&hide=views", 0],
    ["&lock=memories", 0],
  ]) {
    const page = await open(`#view=state-space&stateSpace.mode=attractors${lesson}`);
    assert.equal(await page.getByText(/under Recall/).count(), hints);
  }
});
