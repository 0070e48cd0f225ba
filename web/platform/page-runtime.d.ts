/** The script that Emscripten writes beside page.wasm. */
declare module "page-runtime" {
  interface Runtime {
    canvas: HTMLCanvasElement;
    wasmMemory: WebAssembly.Memory;
    _wireAdd(bytes: number): number;
    _wireCall(): number;
    _wireData(index: number): number;
    _wireSize(index: number): number;
    _wireClear(): void;
  }

  export default function createRuntime(options: {
    createContext(canvas: HTMLCanvasElement): unknown;
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }): Promise<Runtime>;
}
