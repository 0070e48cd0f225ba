/** What wire.cpp exports. Pointers are offsets into `memory`. */
export interface WireExports {
  memory: WebAssembly.Memory;
  wireAdd(bytes: number): number;
  wireCall(): number;
  wireData(index: number): number;
  wireSize(index: number): number;
  wireClear(): void;
}

/** Calls C++ by name with JSON values and typed arrays, and throws the error that it answers. */
export type Call = <T = void>(method: string, args?: unknown) => T;

/** The typed arrays that cross as they are, by the names that wire.cpp knows. */
const arrayTypes = { Uint8Array, Int8Array, Float64Array };
/** Past the largest file or document, and short of exhausting the heap. */
const mostBytes = 100 * 2 ** 20;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function connect(wasm: WireExports): Call {
  function send(view: ArrayBufferView): void {
    if (view.byteLength > mostBytes) throw new Error("The input is past the limit of 64 MB.");
    const pointer = wasm.wireAdd(view.byteLength);
    new Uint8Array(wasm.memory.buffer).set(new Uint8Array(view.buffer, view.byteOffset, view.byteLength), pointer);
  }

  function receive(index: number): ArrayBuffer {
    const pointer = wasm.wireData(index);
    return wasm.memory.buffer.slice(pointer, pointer + wasm.wireSize(index));
  }

  function sendCall(method: string, args: unknown): void {
    let sent = 0;
    // The holder is read again because Node's Buffer has turned itself into an object by now.
    function replace(this: Record<string, unknown>, key: string, value: unknown): unknown {
      const held = this[key];
      const array = held instanceof ArrayBuffer ? new Uint8Array(held) : held;
      if (!ArrayBuffer.isView(array)) return typeof value === "string" ? value.toWellFormed() : value;
      const type = Object.values(arrayTypes).find((candidate) => array instanceof candidate);
      send(type ? array : Float64Array.from(array as Float32Array));
      return { $array: sent++, type: (type ?? Float64Array).name };
    }
    send(encoder.encode(JSON.stringify({ method, args }, replace)));
  }

  function revive(_key: string, value: { $array?: number; type: keyof typeof arrayTypes } | null): unknown {
    return value?.$array === undefined ? value : new arrayTypes[value.type](receive(value.$array));
  }

  return (method, args) => {
    try {
      sendCall(method, args);
      const reply = JSON.parse(decoder.decode(receive(wasm.wireCall())), revive);
      if ("error" in reply) throw new Error(reply.error);
      return reply.result;
    } finally {
      wasm.wireClear();
    }
  };
}
