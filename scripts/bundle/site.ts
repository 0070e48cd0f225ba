// Writes the site into dist/, given the folder that holds page.wasm.
import { copyFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { pageScript } from "./page-script.ts";

writeFileSync("dist/page.js", await pageScript(process.argv[2] ?? ""));
copyFileSync("shell.html", "dist/index.html");
copyFileSync("web/platform/page.css", "dist/page.css");
copyFileSync("assets/icon.svg", "dist/icon.svg");
await build({
  entryPoints: ["web/serve/command.ts"],
  outfile: "dist/serve.mjs",
  bundle: true,
  format: "esm",
  platform: "node",
});
