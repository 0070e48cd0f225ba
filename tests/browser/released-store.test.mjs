// Work that version 0.1.0 saved in a browser must go on opening. The records here are as it wrote them: never change them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { memoryNames, open, press, site, statusMatching } from "./harness.mjs";
import { call, reload, shown } from "./lessons.mjs";

const saved = JSON.parse(readFileSync(new URL("../app/sharing/fixtures/document-1.json", import.meta.url), "utf8"));
const names = saved.memories.map(({ name }) => name);
const keys = { playground: "JSMihOSc8ss", "#v=1&memories=AB": "-JUz4z-JsV8" };

const { memories, cues, weights, ...head } = saved;
const list = (name, items) => `,\n"${name}":[${items.map((item) => `\n${JSON.stringify(item)}`).join(",")}]`;
const parts = {
  "1-1-1": JSON.stringify(head).slice(0, -1),
  "2-2-2": list("memories", memories),
  "3-3-3": list("memories", memories.slice(0, 1)),
  "4-4-4": list("cues", cues),
  "5-5-5": `${list("weights", weights)}}\n`,
};
const entry = (id, lesson, time, memoriesPart, summary) => ({
  id,
  lesson,
  time,
  summary,
  pristine: false,
  parts: ["1-1-1", memoriesPart, "4-4-4", "5-5-5"],
});
const entries = [
  entry("6-6-6", keys.playground, 1_790_000_000_000, "3-3-3", "3x2, Hebb, 1 memory: Top"),
  entry("7-7-7", keys.playground, 1_790_000_060_000, "2-2-2", `3x2, Hebb, 2 memories: ${names.join(", ")}`),
  entry("8-8-8", keys["#v=1&memories=AB"], 1_790_000_120_000, "3-3-3", "3x2, Hebb, 1 memory: Top"),
];

async function writeStore(records) {
  const request = indexedDB.open("hopfield-playground", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("entries", { keyPath: "id" }).createIndex("parts", "parts", { multiEntry: true });
    request.result.createObjectStore("parts");
  };
  await new Promise((resolve) => request.addEventListener("success", resolve));
  const transaction = request.result.transaction(["entries", "parts"], "readwrite");
  for (const each of records.entries) transaction.objectStore("entries").put(each);
  for (const [id, text] of Object.entries(records.parts)) {
    transaction.objectStore("parts").put(new TextEncoder().encode(text), id);
  }
  await new Promise((resolve) => transaction.addEventListener("complete", resolve));
}

async function afterUpgrade(fragment) {
  const page = await open("", { url: "about:blank" });
  await page.route("**/blank.html", (route) =>
    route.fulfill({ contentType: "text/html", body: "<link rel=icon href=icon.svg>" }),
  );
  await page.goto(`${site.url}blank.html`);
  await page.evaluate(writeStore, { entries, parts });
  await page.goto(site.url + fragment);
  return shown(page);
}

test("the latest work that 0.1.0 saved opens whole, and earlier work can be restored", async () => {
  const page = await afterUpgrade("");
  const { version: _, ...work } = saved;
  assert.partialDeepStrictEqual(await call(page, "getState"), work);
  await press(page, "Earlier work (1)");
  await page.getByRole("button", { name: /^Restore/ }).click();
  await statusMatching(page, /^Opened/);
  assert.deepEqual(await memoryNames(await reload(page)), ["Top"]);
  await press(page, "Earlier work (1)");
  await page.getByRole("button", { name: /^Restore/ }).click();
  await statusMatching(page, /^Opened/);
  assert.deepEqual(await memoryNames(page), names);
});

test("a lesson finds the work that 0.1.0 saved for it, and lists the other lessons'", async () => {
  const page = await afterUpgrade("#v=1&memories=AB&theme=dark");
  assert.deepEqual(await memoryNames(page), ["Top"]);
  await press(page, "Earlier work");
  await press(page, "Work in other lessons (2)");
  assert.equal(await page.getByRole("button", { name: /^Copy here/ }).count(), 2);
  assert.doesNotMatch(await page.locator("main").textContent(), /undefined|null/);
});
