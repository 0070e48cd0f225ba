import { gzipAsync } from "@gfx/zopfli";

/** A string literal that web/bridge/inflate.ts turns back into `bytes`. Zopfli's gzip is 4% smaller than zlib's. */
export async function packed(bytes: Uint8Array): Promise<string> {
  return JSON.stringify(Buffer.from(await gzipAsync(bytes, { numiterations: 5 })).toString("base64"));
}
