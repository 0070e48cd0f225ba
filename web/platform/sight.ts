export const framed = parent !== window;

/** Lets a double click end, and a host fit the frame, before anything moves. */
const millisecondsBeforeReveal = 500;
const thresholds = Array.from({ length: 21 }, (_, step) => step / 20);

/** How much of the viewport can be seen. Of a frame, its host may show any part or none. */
export class Sight {
  hiddenAbove = 0;
  hiddenBelow = 0;
  #intersecting = !framed;
  readonly #observer: IntersectionObserver;

  constructor(changed: () => void) {
    this.#observer = new IntersectionObserver(
      (entries) => {
        const { isIntersecting, intersectionRect: seen } = entries.at(-1) as IntersectionObserverEntry;
        const above = isIntersecting && framed ? Math.round(seen.top) : 0;
        const below = isIntersecting && framed ? Math.round(innerHeight - seen.bottom) : 0;
        const moved = above !== this.hiddenAbove || below !== this.hiddenBelow;
        // Only an alert follows the host's scrolling.
        const matters = isIntersecting !== this.#intersecting || (moved && document.querySelector("[role=alert]"));
        this.#intersecting = isIntersecting;
        this.hiddenAbove = above;
        this.hiddenBelow = below;
        if (matters) changed();
      },
      { threshold: thresholds },
    );
    this.#observer.observe(document.body);
    document.addEventListener("visibilitychange", changed);
  }

  get onScreen(): boolean {
    return this.#intersecting;
  }

  /** Browsers then hold animation frames back. */
  get unseen(): boolean {
    return !this.#intersecting || document.hidden;
  }

  /** Asks for a fresh report: a frame that is taller than its host's window scrolls without crossing a threshold. */
  measure(): void {
    if (!framed) return;
    this.#observer.unobserve(document.body);
    this.#observer.observe(document.body);
  }

  /** Scrolls the frame and its host to what a button of `root` opens, as far as leaves the button in sight. */
  revealWhatOpens(root: HTMLElement): void {
    if (!framed) return;
    let timer = 0;
    for (const type of ["pointerdown", "keydown", "wheel"]) {
      addEventListener(type, () => clearTimeout(timer), { capture: true, passive: true });
    }
    const pressed = ({ target }: Event) => {
      if (!(target instanceof HTMLElement) || target.ariaExpanded !== "false") return;
      const before = new Set(root.children);
      const added = () => [...root.children].filter((child) => !before.has(child));
      timer = window.setTimeout(
        () => target.ariaExpanded === "true" && reveal(target, added()),
        millisecondsBeforeReveal,
      );
    };
    root.addEventListener("click", pressed, { capture: true });
  }
}

function reveal(button: Element, opened: Element[]): void {
  const { top } = button.getBoundingClientRect();
  const bottom = Math.max(top, ...opened.map((element) => element.getBoundingClientRect().bottom)) + 16;
  const span = document.createElement("div");
  // A box too tall to fit is brought to the top edge, so the button stays.
  span.style.cssText = `position:absolute;width:1px;top:${top + scrollY}px;height:${bottom - top}px`;
  document.body.append(span);
  span.scrollIntoView({ block: "nearest" });
  span.remove();
}
