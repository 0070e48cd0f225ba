import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fromFigureMenu, open, press, recognize, statusMatching } from "./harness.mjs";

/** Chooses from a figure's menu, and returns the saved picture's name, width, and the share of it that is not white. */
async function savedPicture(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), fromFigureMenu(page, label)]);
  const seen = await page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(
        new Blob([Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))]),
      );
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      context.drawImage(picture, 0, 0);
      const { data } = context.getImageData(0, 0, picture.width, picture.height);
      return {
        width: picture.width,
        drawn: data.filter((level, i) => i % 4 === 1 && level < 245).length / (data.length / 4),
      };
    },
    readFileSync(await download.path()).toString("base64"),
  );
  assert.ok(seen.width > 900 && seen.drawn > 0.02 && seen.drawn < 0.9, `${label}: ${JSON.stringify(seen)}`);
  return download.suggestedFilename();
}

test("plots and heat maps are saved as pictures on white, even from a dark phone", async () => {
  const page = await open("#rule=hebb", { viewport: { width: 360, height: 740 }, colorScheme: "dark" });
  await recognize(page);
  assert.equal(await savedPicture(page, "PNG of Energy landscape"), "energy-landscape.png");
  await press(page, "Weights");
  assert.equal(await savedPicture(page, "PNG of Weight matrix"), "weight-matrix.png");
  await press(page, "Energy");
  assert.equal(await savedPicture(page, "PNG of Energy (lower is better)"), "energy-lower-is-better.png");
});

for (const [view, title, file] of [
  ["compare", "Comparison", "comparison.png"],
  ["state-space", "State space", "state-space.png"],
  ["resonance", "Sent and received", "sent-and-received.png"],
  ["tour", "Tour", "tour.png"],
]) {
  test(`${view} saves its main figure as a picture`, async () => {
    const page = await open(`#view=${view}`);
    if (view === "tour") await press(page, "Find a tour").then(() => statusMatching(page, /valid tour/));
    assert.equal(await savedPicture(page, `Save as PNG: ${title}`), file);
  });
}
