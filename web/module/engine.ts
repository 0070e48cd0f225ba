import { inflate } from "../bridge/inflate.ts";
import { type Call, connect, type WireExports } from "../bridge/wire.ts";

/** Filled in by the build. */
declare const PACKED_WASM: string;

/** One running copy of the module's wasm. */
export interface Engine {
  wasm: WireExports;
  call: Call;
}

export async function startEngine(): Promise<Engine> {
  // The core has no input or output; its only imports report memory growth and write abort messages.
  const ignored = new Proxy({}, { get: () => () => 0 });
  const imports = { env: ignored, wasi_snapshot_preview1: ignored };
  const { instance } = await WebAssembly.instantiate(await inflate(PACKED_WASM), imports);
  const wasm = instance.exports as unknown as WireExports & { _initialize(): void };
  wasm._initialize();
  return { wasm, call: connect(wasm) };
}
