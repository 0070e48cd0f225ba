import type { Outlet } from "./node.ts";

const keys = new Set([
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "ArrowDown",
  "PageUp",
  "PageDown",
  "Home",
  "End",
  " ",
  "Enter",
  "Delete",
  "Backspace",
]);
/** The right mouse button, and a stylus's eraser. */
const erasingButtons = 2 | 32;

/** Reports strokes and keys on a grid or plane. */
export function listenToSurface(element: HTMLElement, outlet: Outlet): void {
  let stroke: { pointer: number; alternate: boolean } | undefined;

  function send(kind: "press" | "drag" | "release", samples: PointerEvent[]): void {
    const path = samples.map((sample) => ({ x: sample.clientX, y: sample.clientY + scrollY }));
    outlet.send(kind, { path, alternate: stroke?.alternate, value: samples[0]?.pointerType });
  }

  function end(samples: PointerEvent[]): void {
    if (stroke) send("release", samples);
    stroke = undefined;
  }

  element.addEventListener("pointerdown", (event) => {
    if (stroke || event.button === 1) return;
    // A click in an iframe does not always bring the keyboard with it (Emscripten issue 20742).
    element.focus({ preventScroll: true });
    stroke = { pointer: event.pointerId, alternate: (event.buttons & erasingButtons) !== 0 };
    send("press", [event]);
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (event.pointerId !== stroke?.pointer) return;
    // No button is down when the release happened where we could not hear it.
    if (event.buttons === 0) end([]);
    else send("drag", [...(event.getCoalescedEvents?.() ?? []), event]);
  });
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    element.addEventListener(type, (event) => {
      if (event.pointerId === stroke?.pointer) end(type === "pointerup" ? [event] : []);
    });
  }
  // A press can take hold of something, after the browser has read touch-action and before it starts to scroll.
  element.addEventListener("touchstart", (event) => outlet.node().on && event.cancelable && event.preventDefault(), {
    passive: false,
  });
  element.addEventListener("blur", () => end([]));
  element.addEventListener("contextmenu", (event) => {
    if (outlet.node().on) event.preventDefault();
  });
  element.addEventListener("keydown", (event) => {
    if (!keys.has(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    outlet.send("key", { value: event.key, alternate: event.shiftKey });
  });
}
