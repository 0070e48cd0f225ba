// A course page that follows what a student does in one lesson.
const lesson = document.getElementById("example-3") as HTMLElement & { memories(): Promise<unknown[]> };
const progress = document.getElementById("progress") as HTMLElement;
const signsAsked = 2;
let counted = 0;

function countSentence(signs: number): string {
  if (signs === 0) return "Nothing has been memorized yet.";
  if (signs < signsAsked) return `${signs} of ${signsAsked} signs memorized.`;
  return `${signs} signs memorized. Now try Recognize.`;
}

async function showProgress(event: Event): Promise<void> {
  const { length } = await lesson.memories();
  if (length !== counted) progress.textContent = countSentence(length);
  counted = length;
  if (event.type !== "recalled" || length < signsAsked) return;
  const { match, familiar } = (event as CustomEvent).detail;
  const remembered = match?.kind === "memory" && familiar;
  progress.textContent = remembered ? "It came back. Lesson 3 is done." : "That was none of your signs. Try again.";
}

for (const type of ["ready", "changed", "recalled"]) lesson.addEventListener(type, showProgress);
