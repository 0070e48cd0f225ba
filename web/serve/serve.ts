import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve, sep } from "node:path";

export interface ServeOptions {
  /** 0, the default, takes any free port. */
  port?: number;
  /** Sent with every response. */
  headers?: Record<string, string>;
}

export interface Site {
  /** Ends in a slash. */
  url: string;
  close(): Promise<void>;
}

const loopback = "127.0.0.1";
const contentTypes: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
};

async function respond(root: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const path = decodeURIComponent(new URL(request.url ?? "/", `http://${loopback}`).pathname);
  const file = join(root, path.endsWith("/") ? `${path}index.html` : path);
  if (!file.startsWith(root + sep)) throw new Error("outside the folder");
  const body = await readFile(file);
  const type = contentTypes[extname(file)] ?? "text/plain";
  response.writeHead(200, { "content-type": `${type}; charset=utf-8`, "cache-control": "no-cache" }).end(body);
}

/** Serves a folder's files to this machine only. */
export async function serve(folder: string, { port = 0, headers = {} }: ServeOptions = {}): Promise<Site> {
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    respond(resolve(folder), request, response).catch(() => response.writeHead(404).end("Not found\n"));
  });
  await once(server.listen(port, loopback), "listening");
  return {
    url: `http://${loopback}:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
