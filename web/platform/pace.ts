const turnMilliseconds = 10;

/** Returns a function for long work to await between its steps. It lets the page run once a turn is used up. */
export function pacer(): () => Promise<void> {
  let turnStart = performance.now();
  return async () => {
    if (performance.now() - turnStart < turnMilliseconds) return;
    // Messages, unlike timers, are not slowed when they follow each other or the tab is hidden.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    port1.close();
    turnStart = performance.now();
  };
}
