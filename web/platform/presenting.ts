import type { Page } from "./page.ts";

/** Elements that use the arrow keys themselves. */
const keyed = "input:not([type=checkbox]), select, textarea, [role=group]";

/** Gives Present the whole screen, where the browser allows it, and the keys that no control takes. */
export function connectPresenting(page: Page): void {
  let presenting = false;
  page.onRequest("present", ({ name }) => {
    presenting = name === "begin";
    scrollTo(0, 0);
    if (presenting && document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
    if (!presenting && document.fullscreenElement) void document.exitFullscreen();
  });
  // The browser keeps Escape to itself while the screen is full.
  document.addEventListener("fullscreenchange", () => {
    if (presenting && !document.fullscreenElement) page.call("key", { key: "Escape" });
  });
  // A grid or a figure that was clicked would otherwise keep the arrow keys.
  addEventListener("click", ({ target }) => {
    if (presenting && target instanceof HTMLElement && target.role === "application") target.blur();
  });
  addEventListener("keydown", (event) => {
    if (!presenting || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key !== "Escape" && event.target instanceof Element && event.target.matches(keyed)) return;
    if (page.call<boolean>("key", { key: event.key })) event.preventDefault();
  });
}
