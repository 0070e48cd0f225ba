/** The page as one file, from its script's source. scripts/bundle/site.ts defines it. */
declare function standalonePage(head: string): string;

/** The lesson that this file carries, if it is a lesson file. */
export function ownLesson(): { bytes?: Uint8Array; parameters?: string } {
  const element = document.getElementById("hopfield-lesson");
  return element
    ? { bytes: new TextEncoder().encode(element.textContent), parameters: element.dataset.parameters }
    : {};
}

/** The whole page with a document inside. It needs no fetch, so it works from disk and in a sandbox. */
export function lessonFile(text: string, parameters: string): string {
  const element = document.createElement("script");
  element.type = "application/json";
  element.id = "hopfield-lesson";
  element.dataset.parameters = parameters;
  // JSON has "<" only inside strings, where the escape means the same and can close no element.
  element.textContent = text.replaceAll("<", "\\u003c");
  return standalonePage(element.outerHTML);
}
