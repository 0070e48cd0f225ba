// Drives the built site (dist/) in a real Chromium. Importing this starts a server and the browser,
// and registers their shutdown with the test runner.
import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { launchChromium, openPage, serveSite } from "./chromium.mjs";

export * from "./actions.mjs";
export { screens } from "./chromium.mjs";

export const site = await serveSite();
export const browser = await launchChromium();
const opened = [];

/**
 * Opens the page and waits until it works. `options` are Playwright's context options, plus `init`
 * (a script to run first), `url` (another page, which is not waited for), `browser`, and
 * `expectErrors`. Motion is reduced unless asked for. Any error on the page fails the test.
 */
export async function open(fragment = "", { expectErrors = false, browser: other, url, ...options } = {}) {
  const page = await openPage(other ?? browser, url ?? site.url + fragment, { wait: !url, ...options });
  opened.push({ page, expectErrors });
  return page;
}

afterEach(async () => {
  const pages = opened.splice(0);
  for (const { page } of pages) await page.context().close();
  assert.deepEqual(
    pages.flatMap(({ page, expectErrors }) => (expectErrors ? [] : page.errors)),
    [],
  );
});

after(async () => {
  await browser.close();
  await site.close();
});
