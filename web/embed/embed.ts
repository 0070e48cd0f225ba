// <hopfield-playground>: an iframe of the page, with its calls as methods and its reports as events.

const linkAttributes = ["preset", "memories", "view", "theme", "hide", "lock", "id"];
const pageBesideScript = new URL(
  "index.html",
  (document.currentScript as HTMLScriptElement | null)?.src || location.href,
);

interface Settlers {
  resolve(value: unknown): void;
  reject(error: Error): void;
}

class HopfieldPlayground extends HTMLElement {
  static observedAttributes = [...linkAttributes, "src", "lesson", "height", "label"];

  readonly #frame = document.createElement("iframe");
  /** Calls that have not been answered, by id. */
  readonly #calls = new Map<number, Settlers & { message?: object }>();
  #nextId = 0;
  #address = "";
  #loaded = false;
  #reportedHeight = 640;

  constructor() {
    super();
    this.#frame.allow = "clipboard-write";
    this.#frame.style.cssText = "display:block;width:100%;border:0";
    this.attachShadow({ mode: "open" }).append(this.#frame);
  }

  /** Resolves when the lesson and any saved work are open. */
  get ready() {
    return this.#call("ready");
  }
  cue() {
    return this.#call("cue");
  }
  result() {
    return this.#call("result");
  }
  memories() {
    return this.#call("memories");
  }
  getState() {
    return this.#call("getState");
  }
  setState(state: unknown) {
    return this.#call("setState", state);
  }
  link() {
    return this.#call("link");
  }

  connectedCallback(): void {
    addEventListener("message", this.#receive);
    const sandbox = this.getAttribute("sandbox");
    if (sandbox !== null)
      this.#frame.setAttribute("sandbox", `allow-scripts ${sandbox.replace("allow-scripts", "")}`.trim());
    this.#update();
  }

  disconnectedCallback(): void {
    removeEventListener("message", this.#receive);
    this.#frame.removeAttribute("src");
    this.#address = "";
    this.#loaded = false;
    for (const call of this.#calls.values()) call.reject(new Error("The playground was removed from the page."));
    this.#calls.clear();
  }

  attributeChangedCallback(): void {
    // Attributes that change together make one lesson.
    queueMicrotask(() => this.#update());
  }

  #lessonAddress(): string {
    const url = new URL(this.getAttribute("src") ?? pageBesideScript, document.baseURI);
    const lesson = this.getAttribute("lesson")?.replace(/^[^#]*#/, "") ?? url.hash.slice(1);
    const parameters = new URLSearchParams(lesson.replaceAll("+", "%2B"));
    for (const name of linkAttributes) {
      const value = this.getAttribute(name);
      if (value !== null) parameters.set(name, value.trim().replace(/[\s,]+/g, ","));
    }
    // Without a "#", going to the address would load the page again.
    return `${url.href.split("#")[0]}#${parameters.toString().replaceAll("%2C", ",")}`;
  }

  #update(): void {
    this.#frame.title = this.getAttribute("label") || this.title || "Hopfield Playground";
    this.#frame.style.height = `${Number.parseFloat(this.getAttribute("height") ?? "") || this.#reportedHeight}px`;
    const address = this.#lessonAddress();
    if (!this.isConnected || address === this.#address) return;
    this.#loaded = false;
    // Replacing keeps lessons out of the host page's history.
    if (this.#address) this.#frame.contentWindow?.location.replace(address);
    else this.#frame.src = address;
    this.#address = address;
  }

  #call(method: string, ...args: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const id = this.#nextId++;
      this.#calls.set(id, { resolve, reject, message: { hopfield: 1, id, method, args: structuredClone(args) } });
      this.#update();
      this.#send();
    });
  }

  #send(): void {
    if (!this.#loaded) return;
    for (const call of this.#calls.values()) {
      // A sandboxed frame has no origin to name.
      if (call.message) this.#frame.contentWindow?.postMessage(call.message, "*");
      call.message = undefined;
    }
  }

  readonly #receive = ({ source, data }: MessageEvent): void => {
    if (source !== this.#frame.contentWindow || data?.hopfield !== 1) return;
    if (!data.event) {
      const call = this.#calls.get(data.id);
      this.#calls.delete(data.id);
      if (data.error) call?.reject(new Error(data.error));
      else call?.resolve(data.result);
      return;
    }
    if (data.event === "ready") this.#loaded = true;
    if (data.event === "height") this.#reportedHeight = data.detail.height;
    this.#update();
    this.#send();
    this.dispatchEvent(new CustomEvent(data.event, { detail: data.detail, bubbles: true }));
  };
}

if (!customElements.get("hopfield-playground")) customElements.define("hopfield-playground", HopfieldPlayground);
