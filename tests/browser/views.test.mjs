import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  button,
  choose,
  enter,
  fromFigureMenu,
  open,
  openView,
  painted,
  press,
  screens,
  status,
  statusMatching,
  violations,
} from "./harness.mjs";

/** Each view's link, its one click, and what it then says. */
const examples = [
  ["#view=compare", "Measure success rates", /^The best network recalls 100%/],
  ["#view=state-space", null, /^2 targets, 0 spurious states and 1 saddle/],
  ["#view=state-space&stateSpace.mode=attractors", null, /^14 fixed points/],
  ["#view=resonance&resonance.repeats=2", "Plot the error rate", /lowest, 0.0046, at 0.75 noise/],
  [
    "#view=experiments&load.repeats=2&load.cues=5",
    null,
    /^Finished. Hebb: first under 50% recalled at 0.(16|2) memories per neuron/,
  ],
  ["#view=experiments&experiments.kind=capacity", null, /^Finished. Hebb: 1\d(.\d)? memories at 120 neurons/],
  ["#view=tour", "Find a tour", /^A valid tour of length 2.691, the shortest possible/],
];

async function shown([link, click, verdict], options) {
  const page = await open(link, options);
  if (click) await press(page, click);
  await statusMatching(page, verdict);
  return page;
}

const surface = (page, name) => page.getByRole("application", { name, exact: true });

function tableRows(page, name) {
  return page
    .getByRole("group", { name, exact: true })
    .locator("tr")
    .evaluateAll((rows) => rows.slice(1).map((row) => [...row.cells].map((cell) => cell.textContent)));
}

/** A point of a surface, from 0 to 1 across and up. */
async function pointOf(page, name, x, y) {
  const box = await surface(page, name).boundingBox();
  const margin = 8;
  return [box.x + margin + x * (box.width - 2 * margin), box.y + margin + (1 - y) * (box.height - 2 * margin)];
}

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

function countFrames() {
  const request = window.requestAnimationFrame;
  window.framesAsked = 0;
  window.requestAnimationFrame = (callback) => {
    window.framesAsked++;
    return request(callback);
  };
}

for (const example of examples) {
  test(`${example[0]} makes its point on a narrow phone, passes axe, and then rests`, async () => {
    const page = await shown(example, {
      ...screens.phone,
      viewport: { width: 320, height: 640 },
      deviceScaleFactor: 1,
      init: countFrames,
    });
    const closed = page.getByRole("button", { name: /^(?!Menu of)/, expanded: false });
    for (const each of await closed.elementHandles()) await each.evaluate((element) => element.click());
    for (const menu of await page.getByRole("button", { name: /^Menu of/, expanded: false }).elementHandles()) {
      await menu.evaluate((element) => element.click());
      for (const entry of await page.getByRole("button", { name: /^Table of/ }).all()) await entry.click();
    }
    assert.deepEqual(await violations(page), []);

    const misfits = await page.locator("button:visible, select:visible, input:visible").evaluateAll((controls) =>
      controls
        .filter((control) => {
          const { left, right, width, height } = control.getBoundingClientRect();
          return left < 0 || right > 320 || width < 43.5 || height < 43.5;
        })
        .map((control) => control.outerHTML),
    );
    assert.deepEqual(misfits, []);
    assert.ok(await page.getByRole("table").count());

    await painted(page);
    const before = await page.evaluate(() => window.framesAsked);
    await page.waitForTimeout(250);
    assert.equal(await page.evaluate(() => window.framesAsked), before);
  });
}

test("Compare steps through a recall, and takes the user's memories and any rule", async () => {
  const page = await open("#view=compare&memories=HTE");
  await statusMatching(page, /2 of 6 networks/);
  await page.getByRole("slider", { name: "Step", exact: true }).press("Home");
  assert.equal(await page.getByText("23 wrong", { exact: true }).count(), 7);

  await choose(page, "Memories", "My memories");
  await press(page, "Rules");
  await press(page, "Exponential memory");
  await press(page, "Measure success rates");
  await statusMatching(page, /^The best/);
  const stable = (await tableRows(page, "Success rates")).slice(0, 6).map((row) => row.slice(0, 3).join(" "));
  assert.deepEqual([stable[0], stable[3]], ["Exponential memory, whole H Yes", "Hebb, whole H No"]);
});

test("a start dragged to the diagonal ends on the saddle", async () => {
  const page = await open("#view=state-space&stateSpace.randomStarts=1");
  await drag(page, await pointOf(page, "Starts", 0.9, 0.2), await pointOf(page, "Starts", 0.75, 0.75));
  await fromFigureMenu(page, "Table of Paths", "State space");
  const [, from, , end] = (await tableRows(page, "Paths")).at(-1);
  assert.deepEqual([from, end], ["(0.5, 0.5)", "Saddle (0, 0)"]);
  await page.getByRole("checkbox", { name: "(1, 1)", exact: true }).check();
  await statusMatching(page, /^3 targets, 1 spurious state and 4 saddles/);
});

test("the user's own eight neurons have 14 fixed points, and 6 without the diagonal", async () => {
  const page = await open("#preset=whole-weights&view=state-space&stateSpace.mode=attractors");
  const rows = Buffer.from("0,0,1,0,1,0,0,1\n0,0,0,0,0,1,0,0\n0,1,1,0,0,1,0,1\n");
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Open");
  await (await chooser).setFiles({ name: "lab.csv", mimeType: "text/csv", buffer: rows });
  await press(page, "Add");
  await openView(page, "State space");
  await page.getByRole("heading", { name: "Your memories" }).waitFor();
  await statusMatching(page, /14 fixed points/);
  await page.getByRole("checkbox", { name: "Keep the diagonal" }).uncheck();
  await statusMatching(page, /^6 fixed points/);
  await fromFigureMenu(page, "Table of Attractors");
  const listed = await tableRows(page, "Attractors");
  assert.ok(listed.slice(0, 6).some(([state, kind]) => state === "00101001" && kind.startsWith("lab")));
  assert.equal(listed[6][1], "2-cycle");
});

test("Resonance follows the noise live, and sends what is drawn", async () => {
  const page = await open("#view=resonance");
  await page.getByRole("slider", { name: "Noise", exact: true }).press("Home");
  await statusMatching(page, /^Nothing got through. 656 of 4,096 cells wrong/);
  await press(page, "Heavy");
  await statusMatching(page, /rate of 0.6/);

  await press(page, "None");
  await press(page, "Clear");
  await statusMatching(page, /^0 of 4,096/);
  await drag(page, await pointOf(page, "Picture to send", 0.2, 0.5), await pointOf(page, "Picture to send", 0.8, 0.5));
  await statusMatching(page, /^Nothing got through. \d{3} of/);
  await press(page, "Undo");
  await statusMatching(page, /^0 of 4,096/);
  await page.getByText(/reconstruction fitted/).waitFor();
});

test("a file opened under Resonance becomes the picture to send", async () => {
  const page = await open("#view=resonance&resonance.sigma=0");
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Send a file");
  const buffer = Buffer.from(`P1 64 64\n${"1".repeat(100)}${"0".repeat(3996)}\n`);
  await (await chooser).setFiles({ name: "bar.pbm", mimeType: "image/x-portable-bitmap", buffer });
  await press(page, "Add");
  await statusMatching(page, /Nothing got through. 100 of 4,096 cells wrong/);
});

test("the one-step table of 12 x 100,000 trials agrees with theory", async () => {
  const page = await open("#view=experiments");
  await press(page, "One-step error");
  await press(page, "Run");
  await statusMatching(page, /^Finished/);
  await fromFigureMenu(page, "Table of One-step error");
  const rows = (await tableRows(page, "One-step error")).map((row) => row.map(Number));
  assert.deepEqual(
    rows.map(([memories]) => memories),
    [12, 24, 48, 70, 100, 120],
  );
  for (const [, measured, , , , exact] of rows) assert.ok(Math.abs(measured - exact) < 4 * Math.sqrt(exact / 1e5));
});

test("a long experiment can be cancelled by keyboard, and an edit or a change of view starts it afresh", async () => {
  const page = await open("#view=experiments&load.repeats=10000");
  const plotted = page.getByRole("img", { name: /Hebb goes from/ });
  await button(page, "Run").press("Enter");
  await plotted.waitFor();
  await button(page, "Cancel").press("Enter");
  await statusMatching(page, /^Cancelled/);
  assert.ok(await button(page, "Run").evaluate((element) => element === document.activeElement));

  for (const interrupt of [
    () => enter(page, "Neurons", 150),
    () => openView(page, "Travelling salesman").then(() => press(page, "Experiments")),
  ]) {
    await interrupt();
    await plotted.waitFor();
    assert.deepEqual([await page.getByRole("progressbar").count(), await status(page)], [1, ""]);
    // A run that never finished is not kept.
    assert.equal(await page.getByText(/^Earlier:/).count(), 0);
    await button(page, "Cancel").press("Enter");
  }
});

test("more neurons scale the range, and the earlier curves stay, labelled, until they are cleared", async () => {
  const page = await open("#view=experiments&load.repeats=2&load.cues=2&load.storkey=0&load.projection=0");
  await statusMatching(page, /^Finished/);
  await enter(page, "Neurons", 100);
  await page.getByText("Earlier: Neurons = 200").waitFor();
  await statusMatching(page, /^Finished/);
  assert.match(await page.evaluate(() => window.hopfield.link()), /load.from=4&load.to=72&load.step=4/);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    fromFigureMenu(page, "CSV of Recall against load"),
  ]);
  const [header, ...rows] = readFileSync(await download.path(), "utf8")
    .trim()
    .split("\n");
  assert.deepEqual([header.split(",")[3], rows.length], ["Hebb (earlier: Neurons = 200)", 18]);
  await press(page, "Clear earlier curves");
  assert.equal(await page.getByRole("img", { name: /earlier/ }).count(), 0);
});

test("a refusal is an alert that names its cause", async () => {
  const page = await open("#view=experiments&load.from=200");
  await page.getByRole("alert").filter({ hasText: "The sweep ends at 144, before its start at 200." }).waitFor();
});

test("cities are edited by keyboard, and a link brings back the same tour", async () => {
  const page = await shown(examples.at(-1));
  for (const key of ["Enter", "Shift+ArrowLeft", "Shift+ArrowUp", "Space", "Delete"])
    await surface(page, "Cities").press(key);
  await fromFigureMenu(page, "Table of Cities and stops", "Tour");
  const cities = await tableRows(page, "Cities and stops");
  assert.deepEqual([cities.length, cities[0][1], cities[9].slice(1, 3)], [10, "0.2439", ["0.4", "0.6"]]);
  const verdict = await statusMatching(page, /^A valid tour of length (?!2.691)/);

  const link = new URL(await page.evaluate(() => window.hopfield.link()));
  assert.equal(await status(await shown([link.hash, "Find a tour", /tour/])), verdict);
});

test("an invalid tour is reported as such", async () => {
  await shown([
    "#view=tour&tour.variant=original&tour.surplus=0",
    "Find a tour",
    /^Not a valid tour. City \d+ is never visited/,
  ]);
});

test("a lesson can lock or hide the settings, and still run", async () => {
  const locked = await shown(["#view=tour&lock=settings", "Find a tour", /^A valid/]);
  assert.ok(await locked.getByRole("combobox", { name: "Variant" }).isDisabled());
  const hidden = await shown(["#view=experiments&experiments.kind=sparse&hide=settings", "Run", /^Finished/]);
  assert.equal(await hidden.locator("select, input:visible").count(), 0);
});
