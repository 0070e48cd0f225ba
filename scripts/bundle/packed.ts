import { gzipSync } from "node:zlib";

/** A string literal that web/bridge/inflate.ts turns back into `bytes`. */
export function packed(bytes: Uint8Array): string {
  return JSON.stringify(gzipSync(bytes, { level: 9 }).toString("base64"));
}
