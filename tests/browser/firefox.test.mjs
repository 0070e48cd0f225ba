import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { brightnessAt } from "./canvas.mjs";
import { findBrowser, serveSite } from "./chromium.mjs";

test("the main flow runs in Firefox", async (t) => {
  const site = await serveSite();
  t.after(() => site.close());
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findBrowser("firefox"),
    timeout: 120_000,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(site.url);

  const press = async (label) => (await page.waitForSelector(`::-p-xpath(//button[.="${label}"])`)).click();
  async function recognize() {
    await press("Recognize");
    await page.waitForFunction(() => /sweep/.test(document.querySelector("[role=status]").textContent));
    return page.$eval("[role=status]", (element) => element.textContent);
  }
  assert.equal(await recognize(), "Recalled H in 2 sweeps; 9 cells changed.");

  const grid = await (await page.$('[aria-label="Your drawing"]')).boundingBox();
  const centre = (column, row) => [
    grid.x + (grid.width * (column + 0.5)) / 10,
    grid.y + (grid.height * (row + 0.5)) / 10,
  ];
  const move = (column, row) => page.mouse.move(...centre(column, row));
  await move(2, 1);
  await page.mouse.down();
  await move(2, 8);
  await move(8, 8);
  await page.mouse.up();
  await press("Memorize");
  await press("Noise");
  assert.match(await recognize(), /^Recalled L in 2 sweeps; 10 cells changed/);

  const points = Array.from({ length: 100 }, (_, index) => centre(index % 10, Math.floor(index / 10)));
  const levels = await brightnessAt(page, points);
  const cells = await page.evaluate(async () => [...(await window.hopfield.cue())]);
  assert.deepEqual(
    levels.map((level) => (level < 100 ? 1 : -1)),
    cells,
  );
  assert.deepEqual(errors, []);
});
