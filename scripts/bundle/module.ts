// Writes dist/hopfield.mjs and its types, given the folder that holds module.wasm.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { packed } from "./packed.ts";

await build({
  entryPoints: ["web/module/hopfield.ts"],
  outfile: "dist/hopfield.mjs",
  bundle: true,
  format: "esm",
  target: "es2022",
  define: { PACKED_WASM: await packed(readFileSync(`${process.argv[2]}/module.wasm`)) },
});

rmSync("dist/types", { recursive: true, force: true });
execFileSync("tsc", ["--project", "web/module/tsconfig.json"], { stdio: "inherit" });
writeFileSync("dist/hopfield.d.mts", 'export * from "./types/module/hopfield.js";\n');
