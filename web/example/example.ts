// A course page that follows what a student does in one lesson.
const lesson = document.getElementById("example-3") as HTMLElement & { memories(): Promise<unknown[]> };
const progress = document.getElementById("progress") as HTMLElement;

async function showCount(): Promise<void> {
  const { length } = await lesson.memories();
  if (length) progress.textContent = `${length} of 2 signs memorized.${length < 2 ? "" : " Now try Recognize."}`;
}

lesson.addEventListener("ready", showCount);
lesson.addEventListener("memorized", showCount);
lesson.addEventListener("recalled", (event) => {
  const remembered = (event as CustomEvent).detail.match?.kind === "memory";
  progress.textContent = remembered ? "It came back. Lesson 3 is done." : "That was none of your signs. Try again.";
});
