// Drives WebKitGTK, which is Safari's engine, by W3C WebDriver on a virtual screen.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";

/** Repeats `attempt` until it no longer throws, for up to a minute. */
export async function eventually(attempt) {
  const deadline = Date.now() + 60_000;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(50);
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await server[Symbol.asyncDispose]();
  return port;
}

async function command(method, url, body) {
  const response = await fetch(url, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(120_000) });
  const { value } = await response.json();
  assert.ok(response.ok, `${value?.error}: ${value?.message} ${JSON.stringify(body)}`);
  return value;
}

/** One window. `evaluate` and `screenshot` are as in Playwright, so that canvas.mjs can use it. */
class Page {
  #session;

  constructor(session) {
    this.#session = session;
  }

  send(path, body = {}) {
    return command("POST", `${this.#session}/${path}`, body);
  }

  evaluate(script, argument = null) {
    return this.send("execute/sync", { script: `return (${script})(...arguments)`, args: [argument] });
  }

  async screenshot() {
    return Buffer.from(await command("GET", `${this.#session}/screenshot`), "base64");
  }

  /** Waits for an element, and sends it a command. */
  async sendTo(xpath, action, body) {
    const element = await eventually(() => this.send("element", { using: "xpath", value: xpath }));
    await this.send(`element/${Object.values(element)[0]}/${action}`, body);
  }

  /** One mouse stroke through the points, each `[x, y]`. */
  drag(points) {
    const [first, ...rest] = points.map(([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }));
    const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
    return this.send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }
}

/** Opens `url` in a new browser with empty storage, which ends with the test `t`. */
export async function openWebKit(t, program, url) {
  const endings = [];
  t.after(async () => {
    for (const end of endings.reverse()) await end();
  });
  const start = (name, args, options) => {
    const child = spawn(name, args, options);
    endings.push(() => child.kill());
    return child;
  };

  // Xvfb picks a free display, and writes its number once it is ready.
  // It keeps to its abstract socket, since WSL's folder of X sockets is read-only.
  const screen = start("Xvfb", ["-displayfd", "3", "-nolisten", "unix", "-screen", "0", "1280x1024x24"], {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  const display = (await text(screen.stdio[3])).trim();
  assert.ok(display, "Xvfb did not start");

  const port = await freePort();
  // Without GDK_BACKEND the window would open on a Wayland desktop.
  const env = { ...process.env, DISPLAY: `:${display}`, GDK_BACKEND: "x11", GDK_SCALE: "1", GTK_THEME: "Adwaita" };
  start(program, [`--port=${port}`, "--host=127.0.0.1"], { env, stdio: "ignore" });
  const driver = `http://127.0.0.1:${port}`;
  await eventually(() => command("GET", `${driver}/status`));

  const { sessionId } = await command("POST", `${driver}/session`, { capabilities: {} });
  const session = `${driver}/session/${sessionId}`;
  endings.push(() => command("DELETE", session).catch((error) => t.diagnostic(error.message)));
  const page = new Page(session);
  await page.send("window/rect", { width: 1280, height: 900 });
  await page.send("url", { url });
  return page;
}
