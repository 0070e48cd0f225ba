import type { MirrorNode, Outlet } from "./node.ts";

const outlets = new WeakMap<Element, Outlet>();
const arrowSteps: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** The open list of a menu. It follows its button in the document, so Tab leads into it. */
export function createMenu(list: HTMLElement, outlet: Outlet): (node: MirrorNode, before?: MirrorNode) => void {
  outlets.set(list, outlet);
  return (node, before) => {
    if (JSON.stringify(node.entries) === JSON.stringify(before?.entries)) return;
    list.replaceChildren();
    node.entries?.forEach(({ label, text, note, on }, index) => {
      const entry = list.appendChild(document.createElement("button"));
      entry.type = "button";
      entry.textContent = text;
      entry.setAttribute("aria-label", label);
      if (on !== undefined) entry.setAttribute("aria-pressed", String(on));
      if (note) entry.setAttribute("aria-description", note);
      entry.addEventListener("click", () => outlet.send("commit", { value: String(index) }));
    });
  };
}

/** Gives whichever menu of `root` is open its arrow keys, and closes it on Escape or when the user turns elsewhere. */
export function watchMenus(root: HTMLElement): void {
  function whileOpen<Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type], parts: HTMLElement[], outlet: Outlet) => void,
  ): void {
    const heard = (event: WindowEventMap[Type]) => {
      const list = root.querySelector(".menu");
      const outlet = list && outlets.get(list);
      if (outlet) listener(event, [list.previousElementSibling, ...list.children] as HTMLElement[], outlet);
    };
    addEventListener(type, heard, true);
  }

  // A screen reader's click comes with no pointer, and a tap on the bare page moves no focus.
  for (const type of ["pointerdown", "click", "focusin"] as const) {
    whileOpen(type, (event, parts, outlet) => {
      const { target } = event;
      if (!(target instanceof Element) || target === parts[0] || target.closest(".menu")) return;
      // The press that closes a menu should not draw.
      if (type === "pointerdown" && target.role === "application") event.stopPropagation();
      outlet.send("release");
    });
  }
  whileOpen("keydown", (event, parts, outlet) => {
    const step = arrowSteps[event.key];
    if (step === undefined && event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    if (step === undefined) return outlet.send("key", { value: event.key });
    const entries = parts.slice(1);
    const at = entries.indexOf(document.activeElement as HTMLElement);
    entries.at((at < 0 ? Math.min(step, 0) : at + step) % entries.length)?.focus();
  });
}
