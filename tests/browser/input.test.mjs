// Pointers, keys and the wheel, where a canvas application usually goes wrong.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  cellCentres,
  cue,
  drawingGrid,
  memoryNames,
  open,
  screens,
  site,
  statusMatching,
  stroke,
} from "./harness.mjs";

const inked = async (page) => (await cue(page)).flatMap((cell, index) => (cell > 0 ? [index] : []));

/** A long host page with the playground between two text fields. */
async function openHost() {
  const page = await open("", { url: "about:blank" });
  await page.route("**/host.html", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: `<!doctype html><link rel=icon href=icon.svg><body style="height:3000px"><input id=before>
        <iframe src="index.html#memories=HT" width=1100 height=760></iframe><input id=after>`,
    }),
  );
  await page.goto(`${site.url}host.html`);
  const frame = page.frames()[1];
  await drawingGrid(frame).waitFor();
  return { page, frame };
}

async function swipe(page, from, to, type = "touch") {
  const session = await page.context().newCDPSession(page);
  const at = (part) => ({ x: from[0] + (to[0] - from[0]) * part, y: from[1] + (to[1] - from[1]) * part });
  const steps = [
    ["touchStart", "mousePressed", 0],
    ["touchMove", "mouseMoved", 0.3],
    ["touchMove", "mouseMoved", 0.6],
    ["touchMove", "mouseMoved", 1],
    ["touchEnd", "mouseReleased", 1],
  ];
  for (const [touch, mouse, part] of steps) {
    if (type === "touch")
      await session.send("Input.dispatchTouchEvent", {
        type: touch,
        touchPoints: touch === "touchEnd" ? [] : [at(part)],
      });
    else
      await session.send("Input.dispatchMouseEvent", {
        type: mouse,
        ...at(part),
        button: "left",
        buttons: 1,
        clickCount: 1,
        pointerType: type,
      });
  }
}

test("the first tap on an idle page counts", async () => {
  const page = await open("", screens.phone);
  await button(page, "Recognize").tap();
  await statusMatching(page, /^Recalled H/);
});

test("a finger draws on the grid and scrolls everywhere else", async () => {
  const page = await open("#memories=HT", screens.phone);
  const centre = await cellCentres(page);
  await swipe(page, centre([4, 9]), centre([4, 0]));
  assert.deepEqual(await inked(page), [4, 14, 24, 34, 44, 54, 64, 74, 84, 94]);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await swipe(page, [60, 560], [60, 300]);
  await page.waitForFunction(() => scrollY > 50);
  assert.equal((await inked(page)).length, 10);
});

test("a stylus draws, and a two-point drag leaves no gap", async () => {
  const page = await open("#memories=HT");
  const centre = await cellCentres(page);
  await swipe(page, centre([0, 9]), centre([3, 9]), "pen");
  await stroke(page, [
    [0, 0],
    [7, 7],
  ]);
  assert.deepEqual(await inked(page), [0, 11, 22, 33, 44, 55, 66, 77, 90, 91, 92, 93]);
});

test("a stroke released outside the frame ends there", async () => {
  const { page, frame } = await openHost();
  const centre = await cellCentres(frame);
  const [x, y] = centre([1, 0]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(5, y);
  await page.mouse.up();
  await page.mouse.move(...centre([5, 5]), { steps: 4 });
  assert.deepEqual(await inked(frame), [0, 1]);
});

test("it takes no focus on load, a click brings the keyboard, and Tab leaves", async () => {
  const { page, frame } = await openHost();
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "BODY");
  await page.locator("#before").pressSequentially("a b");
  await page.mouse.click(...(await cellCentres(frame))([2, 2]));
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  assert.deepEqual(await inked(frame), [22, 23]);
  for (let i = 0; i < 60 && !(await page.evaluate(() => document.activeElement.id === "after")); i++)
    await page.keyboard.press("Tab");
  await page.keyboard.type("c d");
  assert.deepEqual(await page.locator("input").evaluateAll((inputs) => inputs.map(({ value }) => value)), [
    "a b",
    "c d",
  ]);
});

test("the browser's shortcuts are not cancelled", async () => {
  const page = await open();
  const cancelled = await drawingGrid(page).evaluate((grid) =>
    [
      { key: "F5" },
      { key: "l", ctrlKey: true },
      { key: "Tab" },
      { key: "ArrowLeft", altKey: true },
      { key: "+", ctrlKey: true },
    ].filter((key) => !grid.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }))),
  );
  assert.deepEqual(cancelled, []);
});

test("the wheel over the grid scrolls the host", async () => {
  const { page, frame } = await openHost();
  await frame.evaluate(() => scrollTo(0, 10_000));
  await page.mouse.move(...(await cellCentres(frame))([5, 8]));
  await page.mouse.wheel(0, 400);
  await page.waitForFunction(() => scrollY > 0);
  assert.ok((await page.evaluate(() => scrollY)) > 0);
});

test("a name can be composed with an input method", async () => {
  const page = await open();
  await page.getByRole("textbox", { name: "Name of T" }).fill("");
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "き", selectionStart: 1, selectionEnd: 1 });
  await page.mouse.move(100, 200);
  await session.send("Input.insertText", { text: "木" });
  await page.keyboard.press("Enter");
  assert.deepEqual(await memoryNames(page), ["H", "木"]);
});

test("deleting a memory by keyboard leaves the focus nearby", async () => {
  const page = await open();
  await button(page, "Delete T").press("Enter");
  assert.deepEqual(await memoryNames(page), ["H"]);
  assert.notEqual(await page.evaluate(() => document.activeElement.tagName), "BODY");
});

test("pinch zoom is allowed", async () => {
  const page = await open();
  assert.equal(
    await page.locator("meta[name=viewport]").getAttribute("content"),
    "width=device-width, initial-scale=1",
  );
});
