import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import {
  button,
  choose,
  enter,
  memoryNames,
  open,
  openPanel,
  press,
  recognize,
  screens,
  violations,
} from "./harness.mjs";
import { add, file, pick, stored, storedBits, tickBox } from "./imports.mjs";
import { call, downloaded } from "./lessons.mjs";

const kth = fileURLToPath(new URL("../../../shared/data/hopfield/kth/pict.dat", import.meta.url));
const skip = !existsSync(kth) && "the sample files are not beside this checkout";
const letters = "name,r1c1,r1c2,r2c1,r2c2\nA,1,-1,-1,1\nB,-1,1,1,1\nC,1,1,-1,-1\n";

test("a lab's cues, opened before its memories, are recalled as in the lab", { skip }, async () => {
  const page = await open();
  async function take(use, numbers) {
    await pick(page, file("pict.dat", readFileSync(kth)));
    await choose(page, "Use as", use);
    await press(page, "Pattern size 32×32");
    await choose(page, "Order", "Column by column");
    await press(page, "Untick all");
    for (const number of numbers) await tickBox(page, `pict ${number}`).click();
    await add(page);
  }
  await take("Cues to try", [10]);
  await take("Memories", [1, 2, 3]);
  assert.deepEqual(await memoryNames(page), ["pict 1", "pict 2", "pict 3"]);
  await press(page, "Classic");
  await press(page, "Draw pict 10");
  assert.match((await recognize(page)).verdict, /^Recalled pict 1 /);
});

test("on a phone the patterns are in sight with Add", async () => {
  const page = await open("", screens.phone);
  await pick(page, file("letters.csv", letters));
  await tickBox(page, "C").waitFor();
  for (const control of [tickBox(page, "A"), tickBox(page, "C"), button(page, "Add")]) {
    const { y, height } = await control.boundingBox();
    assert.ok(y >= 0 && y + height <= screens.phone.viewport.height);
  }
  assert.deepEqual(await violations(page), []);
  await tickBox(page, "B").tap();
  await add(page);
  assert.deepEqual(await memoryNames(page), ["A", "C"]);
});

test("the preview says what it passed over, and how to save names", async () => {
  const page = await open();
  await pick(page, file("old.csv", Buffer.from(`${letters.replace("B", "Bär")}D,1,1,1,1\nTotal,2,2,0,2\n`, "latin1")));
  await page.getByText(/Skipped: .*a totals row/).waitFor();
  await page.getByText(/not UTF-8.*CSV UTF-8/).waitFor();
  await add(page);
  assert.deepEqual(await storedBits(page), ["1001", "0111", "1100", "1111"]);
});

test("cues are renamed, replaced and cleared together", async () => {
  const page = await open();
  const cueNames = async () => (await call(page, "getState")).cues?.map(({ name }) => name) ?? [];
  await pick(page, file("letters.csv", letters));
  await choose(page, "Use as", "Cues to try");
  await add(page);
  await enter(page, "Name of B", "Bee", "textbox");
  assert.deepEqual(await cueNames(), ["A", "Bee", "C"]);
  await pick(page, file("one.txt", "##\n.#"));
  await choose(page, "Use as", "Cues, replacing the stored ones");
  await add(page);
  assert.deepEqual(await cueNames(), ["one"]);
  await press(page, "Clear cues");
  assert.deepEqual(await cueNames(), []);
});

test("exported weights open as weights, on the chosen grid", async () => {
  const page = await open("#preset=classic&memories=HT");
  await openPanel(page, "Export");
  const weights = await downloaded(page, "Weights as CSV");
  const other = await open();
  await pick(other, file("network.csv", weights));
  await other.getByText(/^Weights for 100 neurons/).waitFor();
  await press(other, "Grid size 20×5");
  await add(other);
  await pick(other, file("bar.txt", "##\n..\n##"));
  await add(other);
  assert.deepEqual((await stored(other)).map(({ width, height }) => [width, height]).at(-1), [20, 5]);
  await openPanel(other, "Export");
  assert.equal(await downloaded(other, "Weights as CSV"), weights);
});

for (const count of [1, 40]) {
  test(`Add stays where it first appears, with ${count} to draw`, async () => {
    const page = await open();
    await page.evaluate(() => {
      window.places = new Set();
      const note = () => {
        const add = [...document.querySelectorAll("button")].find(({ textContent }) => textContent === "Add");
        if (add) window.places.add(Math.round(add.getBoundingClientRect().top + scrollY));
      };
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    const picture = Buffer.concat([Buffer.from("P5 1024 1024 255\n"), Buffer.alloc(2 ** 20, "ink and paper")]);
    await pick(page, file("photos.pgm", Buffer.concat(Array(count).fill(picture))));
    await add(page);
    assert.equal(await page.evaluate(() => window.places.size), 1);
  });
}
