import type { Call, WireExports } from "../../bridge/wire.ts";
import type { Engine } from "../engine.ts";

/** What direct.cpp exports. Booleans come back as 0 or 1. */
interface DirectExports extends WireExports {
  networkCells(): number;
  networkReport(): number;
  networkLike(handle: number): number;
  networkDispose(handle: number): void;
  networkForget(handle: number, index: number): void;
  networkStore(handle: number): number;
  networkEnergy(handle: number, real: boolean): number;
  networkStability(handle: number): number;
  networkRecall(
    handle: number,
    real: boolean,
    update: number,
    temperature: number,
    maxSweeps: number,
    seed: number,
    align: boolean,
  ): number;
}

/** The JavaScript side of direct.cpp: its functions and the buffers that it shares. */
export class Direct {
  readonly wasm: DirectExports;
  readonly call: Call;
  readonly #cellsAt: number;
  #bytes = new Int8Array();
  #report = new Float64Array();

  constructor(engine: Engine) {
    this.wasm = engine.wasm as DirectExports;
    this.call = engine.call;
    this.#cellsAt = this.wasm.networkCells();
  }

  /** Passes on a call's result, or throws its error where that is 0. */
  check(result: number): number {
    return result || this.call<never>("network.error");
  }

  writeCells(cells: ArrayLike<number>): void {
    this.#renewViews();
    this.#bytes.set(cells, this.#cellsAt);
  }

  readCells(size: number, which: 0 | 1): Int8Array {
    this.#renewViews();
    const start = this.#cellsAt + which * size;
    return this.#bytes.slice(start, start + size);
  }

  readCounts(length: number): number[] {
    const counts = new Uint32Array(this.wasm.memory.buffer, this.#cellsAt, length);
    return new Array<number>(length).fill(0).map((_, k) => counts[k] as number);
  }

  readNumbers(address: number, count: number): Float64Array {
    return new Float64Array(this.wasm.memory.buffer, address, count).slice();
  }

  report(): Float64Array {
    this.#renewViews();
    return this.#report;
  }

  /** Views become empty when the heap grows. */
  #renewViews(): void {
    if (this.#bytes.length > 0) return;
    this.#bytes = new Int8Array(this.wasm.memory.buffer);
    this.#report = new Float64Array(this.wasm.memory.buffer, this.wasm.networkReport());
  }
}
