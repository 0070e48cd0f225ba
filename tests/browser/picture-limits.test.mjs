import assert from "node:assert/strict";
import { test } from "node:test";
import { crc32, deflateSync } from "node:zlib";
import { memoryNames, open, press, statusMatching } from "./harness.mjs";

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const framed = Buffer.alloc(body.length + 8);
  framed.writeUInt32BE(data.length);
  body.copy(framed, 4);
  framed.writeUInt32BE(crc32(body), body.length + 4);
  return framed;
}

/** A one-bit PNG, black above and white below, that holds `rows` of the rows its header claims. */
function png(width, height, rows = height) {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  header[8] = 1;
  const pitch = 1 + Math.ceil(width / 8);
  const pixels = Buffer.alloc(pitch * rows);
  for (let row = rows / 2; row < rows; row++) pixels.fill(255, row * pitch + 1, (row + 1) * pitch);
  const parts = [
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(pixels)),
    chunk("IEND", Buffer.alloc(0)),
  ];
  return { name: "large.png", mimeType: "image/png", buffer: Buffer.concat(parts) };
}

test("a picture of 120 megapixels is fitted to the grid", async () => {
  const page = await open();
  await page.locator("input[type=file]").setInputFiles(png(10_954, 10_954));
  await press(page, "Add");
  await statusMatching(page, /Added 1 memory/);
  const cells = await page.evaluate(async () => [...(await window.hopfield.memories())[2].cells]);
  assert.deepEqual(cells, [...Array(50).fill(1), ...Array(50).fill(-1)]);
});

test("a header that claims far more is refused by name, and changes nothing", async () => {
  const page = await open();
  await page.locator("input[type=file]").setInputFiles(png(60_000, 60_000, 2));
  assert.match(await page.getByRole("alert").textContent(), /120 megapixels/);
  assert.deepEqual(await memoryNames(page), ["H", "T"]);
});

test("240 pictures of a megapixel each are all added", async () => {
  const page = await open();
  const picture = png(1024, 1024);
  await page.locator("input[type=file]").setInputFiles(Array(240).fill(picture));
  await page.getByRole("button", { name: "Add", exact: true }).click({ timeout: 180_000 });
  await statusMatching(page, /Added 240 memories/);
});
