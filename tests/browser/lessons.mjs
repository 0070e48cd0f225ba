// What the tests of saving, sharing and embedding have in common.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { serve } from "../../web/serve/serve.ts";
import { press } from "./actions.mjs";

export const call = (page, method, argument) =>
  page.evaluate(([name, value]) => window.hopfield[name](value), [method, argument]);

export async function shown(page) {
  await page.getByRole("status").waitFor({ state: "attached" });
  return page;
}

export async function reload(page) {
  await page.reload();
  return shown(page);
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path(), "utf8");
}

/** A course site on another origin, with a copy of embed.js. `publish` adds a file and gives its address. */
export async function courseSite() {
  const folder = mkdtempSync(join(tmpdir(), "hopfield-course-"));
  cpSync(new URL("../../dist/embed.js", import.meta.url), join(folder, "embed.js"));
  const { url, close } = await serve(folder);
  after(async () => {
    await close();
    rmSync(folder, { recursive: true });
  });
  const publish = (name, text) => {
    writeFileSync(join(folder, name), text);
    return url + name;
  };
  const page = (body) => publish("course.html", `<!doctype html><link rel="icon" href="data:,">${body}`);
  return { folder, publish, page };
}
