#!/usr/bin/env node
// The package's `hopfield-playground` command. The build writes it to dist/serve.mjs, beside the site.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { type Site, serve } from "./serve.ts";

const usage = "Usage: hopfield-playground [serve] [--port NUMBER]";
// Browsers keep saved work by port, so the same one is used whenever it is free.
const usualPort = 8080;

async function start(port: string | undefined): Promise<Site> {
  const folder = fileURLToPath(new URL(".", import.meta.url));
  if (port !== undefined) return serve(folder, { port: Number(port) });
  return serve(folder, { port: usualPort }).catch(() => serve(folder));
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { port: { type: "string", default: process.env.PORT || undefined }, help: { type: "boolean" } },
  });
  const unknown = positionals.find((word) => word !== "serve");
  if (unknown) throw new Error(`Unknown argument "${unknown}"`);
  console.log(values.help ? usage : `Hopfield Playground is at ${(await start(values.port)).url}`);
} catch (error) {
  console.error(`${(error as Error).message}\n${usage}`);
  process.exitCode = 1;
}
