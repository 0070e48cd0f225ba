import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  button,
  choose,
  cue,
  memoryNames,
  open,
  openView,
  press,
  screens,
  site,
  statusMatching,
  stroke,
  violations,
} from "./harness.mjs";
import { call, courseSite, reload, shown } from "./lessons.mjs";
import { randomDocument } from "./random-document.mjs";

const course = await courseSite();
const inked = async (page) => (await cue(page)).flatMap((cell, index) => (cell === 1 ? [index] : []));
const named = (page, pattern) => page.getByRole("button", { name: pattern });
const seen = (page, text) => page.getByText(text).first().waitFor({ state: "attached" });
const bar = (page, row) =>
  stroke(page, [
    [0, row],
    [2, row],
  ]);

async function newTab(page, fragment = "") {
  const tab = await page.context().newPage();
  await tab.goto(site.url + fragment);
  return shown(tab);
}

async function restoreLatest(page, count) {
  await press(page, `Earlier work (${count})`);
  await named(page, /^Restore/)
    .first()
    .click();
  await statusMatching(page, /^Opened/);
}

test("forgotten memories survive a reload, in one copy", async () => {
  const page = await open();
  await bar(page, 1);
  await press(page, "Memorize");
  const names = await memoryNames(page);
  await press(page, "Delete H");
  await press(page, "Forget all");
  await restoreLatest(await reload(page), 1);
  assert.deepEqual(await memoryNames(page), names);
});

test("the last five cleared drawings are kept, also across reloads", async () => {
  const page = await open();
  for (let row = 0; row < 7; row++) {
    await bar(page, row);
    if (row === 3) await reload(page);
    await press(page, "Clear");
  }
  await restoreLatest(await reload(page), 5);
  assert.deepEqual(await inked(page), [60, 61, 62]);
});

test("a double click or a held key acts once, but each press of Undo counts", async () => {
  const page = await open("#preset=classic&memories=ABCDE");
  await button(page, "Delete A").dblclick();
  assert.deepEqual(await memoryNames(page), ["B", "C", "D", "E"]);
  await button(page, "Delete B").focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  assert.deepEqual(await memoryNames(page), ["C", "D", "E"]);
  await button(page, "Undo").dblclick();
  assert.equal((await memoryNames(page)).length, 5);
  await button(page, "Memorize").dblclick();
  assert.equal((await memoryNames(page)).length, 6);
});

test("so does a double tap", async () => {
  const page = await open("#memories=ABCD", screens.phone);
  await button(page, "Delete A").scrollIntoViewIfNeeded();
  const { x, y } = await button(page, "Delete A").boundingBox();
  await Promise.all([page.touchscreen.tap(x + 20, y + 20), page.touchscreen.tap(x + 22, y + 20)]);
  assert.deepEqual(await memoryNames(page), ["B", "C", "D"]);
});

test("keys pass through a list without choosing", async () => {
  const page = await open();
  const preset = async () => (await call(page, "getState")).settings.page.preset;
  await page.getByRole("combobox", { name: "Preset" }).focus();
  for (const key of ["End", "Escape", "Enter", "Escape"]) await page.keyboard.press(key);
  for (let step = 0; step < 4; step++) await page.keyboard.press("ArrowDown");
  assert.equal(await preset(), "modern");
  await page.keyboard.press("Enter");
  assert.equal(await preset(), "row-by-row");
  assert.deepEqual(await memoryNames(page), ["H", "T"]);
  for (const key of ["c", "Tab"]) await page.keyboard.press(key);
  assert.equal(await preset(), "classic");
});

test("other lessons' work is set apart and named, and a double click does not delete it", async () => {
  const page = await open("#memories=AB&id=week3");
  await bar(page, 1);
  const plain = await newTab(page);
  await press(plain, "Earlier work");
  await press(plain, "Work in other lessons (1)");
  await seen(plain, /lesson .week3. \(.*A, B\)/);
  await seen(plain, /^Its current work/);
  await named(plain, /^Delete: /).dblclick();
  await named(plain, /^Delete for good/).waitFor();
  assert.deepEqual(await violations(plain), []);
  await page.bringToFront();
  assert.deepEqual(await inked(await reload(page)), [10, 11, 12]);
});

for (const savedBefore of [false, true]) {
  test(`a tab that only changes views does not outdate another's edits (saved before: ${savedBefore})`, async () => {
    const first = await open();
    if (savedBefore) await bar(first, 0);
    const second = await newTab(first);
    await first.bringToFront();
    await bar(first, 1);
    const edited = await inked(first);
    await second.bringToFront();
    await openView(second, "Travelling salesman");
    assert.deepEqual(await inked(await newTab(first)), edited);
    await button(await reload(first), "Earlier work").waitFor();
  });
}

test("Classic keeps the faces, and Start over brings the letters back", async () => {
  const page = await open();
  await choose(page, "Preset", "Faces, 100×100");
  const faces = await memoryNames(page);
  await press(page, "Classic");
  assert.deepEqual(await memoryNames(page), faces);
  await press(page, "Start over");
  assert.deepEqual(await memoryNames(page), ["H", "T"]);
});

test("a name typed without Enter survives a reload", async () => {
  const page = await open();
  await page.getByRole("textbox", { name: "Name of H" }).fill("Aitch");
  assert.deepEqual(await memoryNames(await reload(page)), ["Aitch", "T"]);
});

test("a save that the closing page could not finish is finished by the next", async () => {
  const page = await open();
  await page.evaluate(() => {
    const store = { count() {}, delete() {}, put() {}, transaction: { commit() {} } };
    IDBDatabase.prototype.transaction = () => ({ objectStore: () => store });
  });
  await bar(page, 2);
  await press(page, "Memorize");
  await reload(page);
  assert.deepEqual(await inked(page), [20, 21, 22]);
  assert.equal((await memoryNames(page)).length, 3);
  assert.deepEqual(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("unfinished"))),
    [],
  );
});

test("with storage full, leaving asks first", async () => {
  const page = await open();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await bar(page, 1);
  await button(page, "Copy link to your work").waitFor();
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  assert.deepEqual(await inked(page), [10, 11, 12]);
});

test("the largest weights with 1,000 memories open from what Save wrote, time after time", async () => {
  const page = await open();
  page.setDefaultTimeout(60_000);
  await page.evaluate(
    (document) => {
      const row = btoa(String.fromCharCode(...new Uint8Array(new Float64Array(2500).fill(0.25).buffer)));
      const settings = { network: { rule: "custom" } };
      return window.hopfield.setState({ ...document, settings, weights: Array(2500).fill(row) });
    },
    randomDocument(50, 50, 0),
  );
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  const saved = readFileSync(await download.path(), "utf8");
  for (let count = 1000; count < 1006; count++) {
    const memories = Array(count).fill(`{"name":"M","cells":"${Buffer.alloc(313).toString("base64url")}"}`);
    course.publish("large.json", saved.replace('"memories":[', `$&${memories}`));
    await page.locator("input[type=file]").setInputFiles(`${course.folder}/large.json`);
    await statusMatching(page, new RegExp(`^Opened.* 1,00${count - 1000} memories`));
  }
});

test("saved work does not open a view that the link hides", async () => {
  const page = await open("#v=1&memories=AB");
  await openView(page, "Travelling salesman");
  await button(await newTab(page, "#v=1&memories=AB&hide=views"), "Recognize").waitFor();
  await page.bringToFront();
  await page.goto(`${site.url}#v=1&memories=AB&hide=views`);
  await button(page, "Recognize").waitFor();
});

test("work that a lock overrules stays whole under Earlier work", async () => {
  const page = await open("#memories=AB");
  await press(page, "Delete A");
  await bar(page, 1);
  const locked = await newTab(page, "#memories=AB&lock=memories");
  assert.deepEqual(
    [await memoryNames(locked), await inked(locked)],
    [
      ["A", "B"],
      [10, 11, 12],
    ],
  );
  await restoreLatest(locked, 1);
  await statusMatching(locked, /keeps its own memories/);
  const free = await newTab(page, "#memories=AB");
  await restoreLatest(free, 1);
  assert.deepEqual(await memoryNames(free), ["B"]);
});

test("a link that is opened again says that it shows earlier changes", async () => {
  const page = await open("#memories=AB");
  await press(page, "Delete A");
  const again = await newTab(page, "#memories=AB");
  await seen(again, "not the link as it was sent");
  await press(again, "Show the original");
  assert.deepEqual(await memoryNames(again), ["A", "B"]);
});

test("another site's frame does not promise to keep work", async () => {
  const page = await open("", { url: course.page(`<iframe src="${site.url}" width="900" height="700"></iframe>`) });
  const frame = page.frameLocator("iframe");
  await button(frame, "Copy link to your work").waitFor();
  assert.equal(await frame.getByText("Your work is kept").count(), 0);
});
