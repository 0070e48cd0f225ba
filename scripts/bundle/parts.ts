import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const folder = "web/platform/parts";

export const partNames = readdirSync(folder).map((file) => basename(file, ".ts"));

/** A classic script that registers the part for web/platform/parts.ts, and can stand inside an HTML file. */
export async function partScript(name: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [`${folder}/${name}.ts`],
    write: false,
    bundle: true,
    minify: true,
    format: "iife",
    globalName: "part",
    target: "es2022",
    legalComments: "none",
  });
  // esbuild escapes "</script". It leaves "<!--" only in strings and patterns, where the escape means the same.
  const source = outputFiles.map((file) => file.text.replaceAll("<!--", "\\x3c!--")).join("");
  return `(self.hopfieldParts??={})["${name}"]=function(){${source}return part}`;
}
