import assert from "node:assert/strict";
import { test } from "node:test";
import { button, open, openPanel, press, recognize, screens, stroke } from "./harness.mjs";

test("a dot is doubted in the sentence and in the result", async () => {
  const page = await open();
  assert.equal((await recognize(page)).familiar, true);
  await stroke(page, [[2, 2]]);
  const { familiar, verdict } = await recognize(page);
  assert.equal(familiar, false);
  assert.match(verdict, /^Not recognized: the drawing is far from every memory/);
});

test("the result as text is the result, wherever the timeline stands", async () => {
  const page = await open();
  await recognize(page);
  await openPanel(page, "Export");
  const text = () => page.getByRole("textbox", { name: "Result as text" }).inputValue();
  const atTheEnd = await text();
  await press(page, "Back to the start");
  assert.equal(await page.getByRole("slider", { name: "Timeline" }).getAttribute("aria-valuetext"), "Start");
  assert.equal(await text(), atTheEnd);
});

test("advice stands beside the verdict on every screen", async () => {
  for (const screen of [screens.desktop, screens.frame, screens.phone]) {
    const page = await open("#preset=classic&memories=ABCDEFGHIJKLMNOPQRSTUVWXYZ", screen);
    const advice = await button(page, "Switch to Exponential memory").boundingBox();
    const verdict = await page.getByRole("status").boundingBox();
    assert.ok(advice.y - verdict.y < 130 && advice.y + advice.height <= screen.viewport.height);
  }
});

test("a phone on its side shows the drawing, Recognize and the verdict together", async () => {
  for (const viewport of [
    { width: 740, height: 360 },
    { width: 844, height: 390 },
  ]) {
    const page = await open("", { ...screens.phone, viewport });
    for (const part of [page.getByLabel("Your drawing").first(), button(page, "Recognize"), page.getByRole("status")]) {
      const { y, height } = await part.boundingBox();
      assert.ok(y + height <= viewport.height);
    }
  }
});

test("lock=memorize leaves no way to store a pattern, and no hint of one", async () => {
  const page = await open("#preset=classic&lock=memorize");
  await openPanel(page, "Add patterns");
  for (const name of ["Memorize", "Letters", "Generate"]) assert.ok(await button(page, name).isDisabled(), name);
  assert.equal(await page.getByText(/press Memorize|add some letters/i).count(), 0);
});
