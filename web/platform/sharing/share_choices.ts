import type { Page } from "../page.ts";
import { ownTitle } from "./lesson_file.ts";

/** What ShareDraft keeps. `parameters` are the presentation's, as in a link. */
export interface ShareChoices {
  title: string;
  parameters?: string;
  home?: string;
}

/** Lesson files on one host differ only in their paths. */
const key = () => `hopfield-share-${ownTitle() === undefined ? "" : location.pathname}${location.hash}`;

function kept(): ShareChoices {
  try {
    const text = localStorage.getItem(key());
    if (text) return JSON.parse(text);
  } catch {}
  return { title: ownTitle() ?? "" };
}

/** Where storage is blocked, the choices last as long as the page. */
function keep(text: string): void {
  try {
    localStorage.setItem(key(), text);
  } catch {}
}

export function restoreShareChoices(page: Page): void {
  page.call("restoreShareChoices", kept());
}

/** Keeps them for as long as the work, and the same in every tab. */
export function keepShareChoices(page: Page): void {
  page.onRequest("shareChoices", ({ body }) => keep(new TextDecoder().decode(body)));
  addEventListener("storage", (event) => event.key === key() && restoreShareChoices(page));
}

/** Takes those of a lesson file that was opened, so that it is shared again as it was. */
export function adoptShareChoices(page: Page, choices: ShareChoices): void {
  const { title, home } = kept();
  // Another lesson lives elsewhere.
  const adopted = { ...choices, home: title && title === choices.title ? home : "" };
  keep(JSON.stringify(adopted));
  page.call("restoreShareChoices", adopted);
}
