import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";

const literal = (bytes: Uint8Array) => JSON.stringify(Buffer.from(bytes).toString("base64"));

/** A string literal that web/bridge/inflate.ts turns back into `bytes`. Zopfli's gzip is 4% smaller than zlib's. */
export async function packed(bytes: Uint8Array): Promise<string> {
  return literal(await gzipAsync(bytes, { numiterations: 5 }));
}

/** A string literal that web/platform/xz.ts turns back into the file. */
export function packedWithXz(path: string): string {
  const output = `${path}.xz`;
  execFileSync("cmake", [`-Dinput=${path}`, `-Doutput=${output}`, "-P", "scripts/bundle/xz.cmake"]);
  return literal(readFileSync(output));
}
