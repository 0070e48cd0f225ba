import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { serve } from "../../web/serve/serve.ts";

export const screens = {
  desktop: { viewport: { width: 1280, height: 800 } },
  frame: { viewport: { width: 800, height: 600 } },
  phone: { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
};

/** The program that set-up found for "chromium", "firefox" or "webkit". */
export function findBrowser(name) {
  const script = fileURLToPath(new URL("../../scripts/find-browser", import.meta.url));
  return execFileSync(script, [name], { encoding: "utf8" }).trim();
}

export function serveSite(options) {
  return serve(fileURLToPath(new URL("../../dist", import.meta.url)), options);
}

export function launchChromium(args = []) {
  return chromium.launch({ executablePath: findBrowser("chromium"), args });
}

/** A page in a context of its own, whose errors collect in `page.errors`. */
export async function openPage(browser, url, { init, wait = true, ...options } = {}) {
  const context = await browser.newContext({ ...screens.desktop, reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  page.errors = [];
  page.on("pageerror", (error) => page.errors.push(error.stack ?? error.message));
  page.on("console", (message) => message.type() === "error" && page.errors.push(message.text()));
  if (init) await context.addInitScript(init);
  await page.goto(url);
  if (wait) await page.getByRole("status").waitFor({ state: "attached" });
  return page;
}
