// An instructor names a lesson, says where it will live, and comes back to it later.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, choose, enter, memoryNames, open, press, statusMatching } from "./harness.mjs";
import { call, courseSite, downloaded, shown } from "./lessons.mjs";

const course = await courseSite();
const offlinePage = new URL("../../dist/hopfield-offline.html", import.meta.url);
const snippet = (page) => page.getByRole("textbox", { name: "Embed snippet" }).inputValue();
const openFile = (page, text) =>
  page.locator("input[type=file]").setInputFiles({ name: "a.html", mimeType: "text/html", buffer: Buffer.from(text) });

async function lockedLesson(page, title) {
  await press(page, "Share");
  await enter(page, "Title", title, "textbox");
  await press(page, "What students see");
  await choose(page, "Settings panel", "Locked");
}

async function lessonFile(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download lesson file")]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

test("a lesson made from a file on disk names no local path, and works at the address given", async () => {
  const page = await shown(await open("", { url: `${offlinePage}#memories=XO` }));
  await lockedLesson(page, "Lab 1");
  assert.match(await snippet(page), /^<iframe src="lab-1.html#id=/);
  assert.doesNotMatch(await snippet(page), /file:/);
  assert.equal(await button(page, "Copy link").count(), 0);
  await page.getByText("Canvas and Moodle have no such folder").waitFor({ state: "attached" });
  await enter(page, "Lesson address", "my site", "textbox");
  await page.getByText("That is not a web address").waitFor({ state: "attached" });

  const { name, text } = await lessonFile(page);
  assert.equal(name, "lab-1.html");
  await enter(page, "Lesson address", course.publish("upload-17.html", text), "textbox");
  await page.getByText("work only on this computer").waitFor({ state: "attached" });
  const host = await open("", { url: course.page(await snippet(page)) });
  const frame = await shown(host.frames()[1]);
  assert.deepEqual(await memoryNames(frame), ["X", "O"]);
  assert.equal(await frame.title(), "Lab 1");
});

test("what students see outlives its tab, follows other tabs, and stays with its own lesson", async () => {
  const first = await open("#memories=XO");
  const address = first.url();
  const second = await first.context().newPage();
  await second.goto(address);
  await press(second, "Share");
  await lockedLesson(first, "Lab 1");
  await second.getByText("0 controls hidden, 1 locked.").waitFor({ state: "attached" });

  const later = await first.context().newPage();
  await Promise.all([first.close(), second.close()]);
  await later.goto(address);
  await press(later, "Share");
  assert.match(await snippet(later), /lock=settings.*title="Lab 1"/);
  await later.goto(`${address}E`);
  assert.deepEqual(await memoryNames(later), ["X", "O", "E"]);
  await press(later, "Share");
  assert.doesNotMatch(await snippet(later), /lock=|Lab 1/);
});

test("Open takes a lesson file with its title and locks, and says when a page holds no lesson", async () => {
  const author = await open("#memories=XO");
  await lockedLesson(author, 'Übung "1" > </script>');
  const { text } = await lessonFile(author);
  const page = await open();
  await openFile(page, `\ufeff${text}`);
  await statusMatching(page, /^Opened .*X, O/);
  await press(page, "Share");
  assert.match(await snippet(page), /lock=settings.*title="Übung &quot;1&quot; &gt; &lt;\/script&gt;"/);

  await openFile(page, readFileSync(offlinePage));
  await page.getByRole("alert").filter({ hasText: "no lesson inside" }).waitFor();
  await openFile(page, text.slice(0, text.indexOf('"memories"')));
  await page.getByRole("alert").filter({ hasText: "not valid JSON" }).waitFor();
  assert.deepEqual(await memoryNames(page), ["X", "O"]);
});

test("Open takes a lesson file as version 0.1.0 wrote it", async () => {
  const document = readFileSync(new URL("../app/sharing/fixtures/document-1.json", import.meta.url), "utf8");
  const escaped = document.replaceAll("<", "\\u003c");
  const tag = '<script type="application/json" id="hopfield-lesson" data-parameters="&amp;hide=save">';
  const page = await open();
  await openFile(page, `<!doctype html>\n<html lang="en-GB"><body>${tag}${escaped}</script><script>(0)</script>`);
  await statusMatching(page, /^Opened/);
  assert.deepEqual(
    await memoryNames(page),
    JSON.parse(document).memories.map(({ name }) => name),
  );
  await press(page, "Share");
  assert.match(await snippet(page), /hide=save/);
});

test("a preview without scripts says what to do", async () => {
  const file = course.publish("preview.html", readFileSync(offlinePage));
  const host = await open("", { url: course.page(`<iframe sandbox src="${file}"></iframe>`), expectErrors: true });
  const message = await host.frameLocator("iframe").locator("#message").innerText();
  assert.match(message, /^Hopfield Playground needs JavaScript.*download the file/);
});

test("from a file on disk, neither link() nor the notice of unsaved work gives its path", async () => {
  const init = () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  const page = await shown(await open("", { url: `${offlinePage}#memories=XO`, init }));
  await press(page, "Delete X");
  assert.deepEqual(JSON.parse(await downloaded(page, "Download your work")), await call(page, "getState"));
  assert.equal(await button(page, "Copy link to your work").count(), 0);
  const link = await call(page, "link");
  assert.match(link, /^#v=/);
  assert.deepEqual(await memoryNames(await open(link)), ["O"]);
});
