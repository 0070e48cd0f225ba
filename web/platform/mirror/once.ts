/** The usual longest pause within a double click, and how far a finger's second tap may stray. */
const pairMilliseconds = 500;
const pairPixels = 20;
const actingKeys = new Set(["Enter", " ", "Delete", "Backspace"]);

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Makes a double click or a held key act once, whatever the first press has brought under the pointer or the
 * focus. `repeats` names the buttons that are meant to be pressed again and again.
 */
export function actOnce(root: HTMLElement, repeats: (element: Element) => boolean): void {
  let first: MouseEvent | undefined;
  let touching = false;
  const pressable = (event: Event) => (event.target as Element).matches("button, [type=checkbox]");
  const follows = (event: MouseEvent) =>
    first !== undefined &&
    event.timeStamp - first.timeStamp < pairMilliseconds &&
    Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < pairPixels;
  // Only a mouse's clicks are counted by every browser.
  const isSecond = (event: MouseEvent) => first !== undefined && (touching ? follows(event) : event.detail > 1);

  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => root.addEventListener(type, listener, true);

  listen("pointerdown", (event) => {
    touching = event.pointerType !== "mouse";
    if ((event.target as Element).role === "application" && follows(event)) swallow(event);
  });
  listen("mousedown", (event) => {
    if (isSecond(event) && !pressable(event)) swallow(event);
  });
  listen("click", (event) => {
    // A key or a screen reader made this one.
    if (event.detail === 0) return;
    const again = event.target === first?.target && repeats(event.target as Element);
    if (isSecond(event) && !again) swallow(event);
    else first = pressable(event) ? event : undefined;
  });
  listen("keydown", (event) => {
    const target = event.target as Element;
    const acts = pressable(event) || target.role === "application";
    if (event.repeat && acts && actingKeys.has(event.key) && !repeats(target)) swallow(event);
  });
}
