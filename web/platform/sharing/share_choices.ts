import type { Page } from "../page.ts";

const key = () => `hopfield-share-${location.hash}`;

/** Keeps "What students see" through a reload. Where storage is blocked it lasts as long as the page. */
export function keepShareChoices(page: Page): void {
  page.onRequest("shareChoices", ({ name, body }) => {
    try {
      sessionStorage.setItem(key(), JSON.stringify({ title: name, parameters: new TextDecoder().decode(body) }));
    } catch {}
  });
}

export function restoreShareChoices(page: Page): void {
  try {
    const kept = sessionStorage.getItem(key());
    if (kept) page.call("restoreShareChoices", JSON.parse(kept));
  } catch {}
}
