import type { Page } from "../page.ts";
import { element, showDialog } from "./dialog.ts";

const doubleClickMilliseconds = 700;

/** Opens a frame's work in a tab of its own, or shows the link where a sandbox forbids that. */
export function openNewTabs(page: Page): void {
  let lastOpened = Number.NEGATIVE_INFINITY;
  page.onRequest("newTab", ({ body }) => {
    if (performance.now() - lastOpened < doubleClickMilliseconds) return;
    const link = new URL(new TextDecoder().decode(body), location.href).href;
    // Links leave the query out, but a course platform may not serve the page without it.
    const tab = open(Object.assign(new URL(link), { search: location.search }));
    lastOpened = performance.now();
    if (tab) return;
    const box = element("textarea", { value: link, readOnly: true, rows: 4, ariaLabel: "Text to copy" });
    showDialog("This page may not open a tab, so copy this link into one.", box);
    box.select();
  });
}
