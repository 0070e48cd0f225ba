import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import {
  button,
  choose,
  memoryNames,
  open,
  openPanel,
  press,
  screens,
  statusMatching,
  violations,
} from "./harness.mjs";

const data = fileURLToPath(new URL("../../../shared/data/", import.meta.url));
const skip = !existsSync(data) && "the sample files are not beside this checkout";
const file = (name, contents) => ({ name, mimeType: "", buffer: Buffer.from(contents) });
const memories = (page) =>
  page.evaluate(async () =>
    (await window.hopfield.memories()).map(({ width, cells }) => ({ width, bits: cells.map((c) => c > 0).join("") })),
  );

async function pick(page, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open")]);
  await chooser.setFiles(files);
}

async function add(page) {
  await press(page, "Add");
  await statusMatching(page, /Added/);
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return file(download.suggestedFilename(), readFileSync(await download.path()));
}

test("every sample picture gives its expected cells", { skip }, async () => {
  const page = await open("#preset=classic");
  const rows = readFileSync(`${data}MANIFEST.tsv`, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  // Pictures of one size are opened together.
  const sizes = Map.groupBy(
    rows.filter((row) => row[1] === "picture"),
    (row) => `${row[2]}x${row[3]}`,
  );
  const faults = [];
  for (const group of sizes.values()) {
    await pick(
      page,
      group.map(([name]) => data + name),
    );
    await add(page);
    const read = await memories(page);
    assert.equal(read.length, group.length);
    for (const [i, [name, , width, , , , nearThreshold]] of group.entries()) {
      const expected = readFileSync(`${data}expected/${name}.pbm`, "utf8").split("\n").slice(2).join("");
      const wrong = [...expected].filter((bit, cell) => bit !== read[i].bits[cell]).length;
      const allowed = /\.jpg$|565/.test(name) ? Number(nearThreshold) : 0;
      if (wrong > allowed || read[i].width !== Number(width)) faults.push(`${name}: ${wrong} wrong`);
    }
    await press(page, "Forget all");
  }
  assert.deepEqual(faults, []);
});

test("a one-line course file asks for its size", { skip }, async () => {
  const page = await open("#preset=classic");
  await pick(page, `${data}hopfield/kth/pict.dat`);
  assert.ok(await button(page, "Add").isDisabled());
  await press(page, "Pattern size 32×32");
  await choose(page, "Order", "Column by column");
  assert.deepEqual(await violations(page), []);
  await add(page);
  const expected = readFileSync(`${data}expected/hopfield/kth/pict.dat.pbm`, "utf8").split("\n").slice(2).join("");
  assert.equal((await memories(page)).map(({ bits }) => bits).join(""), expected);
});

test("patterns can be typed on a phone", async () => {
  const page = await open("#preset=classic", screens.phone);
  await openPanel(page, "Add patterns");
  await page.getByRole("textbox", { name: "Patterns as text" }).fill("00101001\n00000100");
  await press(page, "Preview");
  await add(page);
  assert.deepEqual(
    (await memories(page)).map(({ bits }) => bits),
    ["00101001", "00000100"],
  );
});

test("drop and paste open files, and a bad file changes nothing", async () => {
  const page = await open();
  const send = (kind, name, text) =>
    page.evaluate(
      ([kind, name, text]) => {
        const transfer = new DataTransfer();
        name ? transfer.items.add(new File([text], name)) : transfer.setData("text/plain", text);
        dispatchEvent(
          kind === "drop"
            ? new DragEvent(kind, { dataTransfer: transfer })
            : new ClipboardEvent(kind, { clipboardData: transfer }),
        );
      },
      [kind, name, text],
    );
  await send("drop", "cut.gif", "GIF89a\x05\0\x05\0");
  assert.match(await page.getByRole("alert").textContent(), /"cut.gif".*damaged/);
  await send("drop", "<b>ring.txt", "###\n#.#\n###");
  await add(page);
  await send("paste", "", "#..\n#..\n###");
  await press(page, "Add");
  await button(page, "Draw Pasted").waitFor();
  assert.deepEqual(await memoryNames(page), ["<b>ring", "Pasted"]);
});

test("exports open again", async () => {
  const page = await open("#memories=H7");
  const stored = await memories(page);
  await press(page, "Draw H");
  await openPanel(page, "Export");
  const csv = await downloaded(page, "Memories as CSV");
  assert.equal(
    await page.getByRole("textbox", { name: "memories.csv" }).inputValue(),
    csv.buffer.toString().replaceAll("\r", ""),
  );
  const png = await downloaded(page, "Drawing as PNG");
  await press(page, "Forget all");
  await pick(page, [csv, png]);
  await add(page);
  assert.deepEqual(await memories(page), [...stored, stored[0]]);
  assert.deepEqual(await memoryNames(page), ["H", "7", "drawing"]);
});
