import type { Page } from "../page.ts";

/** What scripts may ask of the page, by `window.hopfield` or by message. */
export type Methods = Record<string, (...args: unknown[]) => Promise<unknown>>;

/** The embedder may be of any origin, and is the only window ever written to. */
export function tellEmbedder(message: object): void {
  parent.postMessage(message, "*");
}

export function emit(event: string, detail?: unknown): void {
  if (parent !== window) tellEmbedder({ hopfield: 1, event, detail });
}

export function answerMessages(methods: Methods): void {
  addEventListener("message", async ({ source, data }) => {
    if (source !== parent || data?.hopfield !== 1 || data.method === undefined) return;
    const { id, method, args = [] } = data;
    try {
      const call = Object.hasOwn(methods, method) ? methods[method] : undefined;
      if (!call) throw new Error(`There is no method "${method}".`);
      tellEmbedder({ hopfield: 1, id, result: (await call(...[args].flat())) ?? null });
    } catch (error) {
      tellEmbedder({ hopfield: 1, id, error: (error as Error).message });
    }
  });
}

export function reportToEmbedder(page: Page): void {
  page.onRequest("event", ({ name, body }) => emit(name, JSON.parse(new TextDecoder().decode(body))));
  page.onChange(() => emit("changed"));
  let height = 0;
  const askToFit = () => parent !== window && tellEmbedder({ subject: "lti.frameResize", height });
  page.onHeight((exact) => {
    height = Math.ceil(exact);
    emit("height", { height });
    askToFit();
  });
  if (parent === window) return;
  // Canvas starts to listen late, and may miss the first message.
  for (const seconds of [1, 3, 10, 30])
    setTimeout(() => height && height !== innerHeight && askToFit(), seconds * 1000);
}
