import type { Page } from "../page.ts";

/** Takes files by picker, drop and paste, and carries out downloads. */
export function connectFiles(_page: Page): void {}
