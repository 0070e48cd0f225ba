import type { Page } from "../page.ts";

/** Defines `window.hopfield` at once. Resolves when the link and any saved work have been opened. */
export async function connectSharing(started: Promise<Page>): Promise<void> {
  const call = (method: string) => async () => (await started).call(method);
  const ready = started.then(() => undefined);
  Object.assign(window, { hopfield: { ready, cue: call("cue"), result: call("result"), memories: call("memories") } });
  await ready;
}
