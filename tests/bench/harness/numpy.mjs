import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const arrayTypes = { int8: Int8Array, uint8: Uint8Array, int32: Int32Array, float64: Float64Array };

function encode(key, value) {
  const array = this[key];
  if (!ArrayBuffer.isView(array)) return value;
  const dtype = Object.keys(arrayTypes).find((name) => array instanceof arrayTypes[name]);
  return { dtype, base64: Buffer.from(array.buffer, array.byteOffset, array.byteLength).toString("base64") };
}

function decode(_key, value) {
  return value?.base64 === undefined
    ? value
    : new arrayTypes[value.dtype](Uint8Array.from(Buffer.from(value.base64, "base64")).buffer);
}

/** Starts twin.py, which answers one line of JSON with another. */
export function startNumpy() {
  const script = fileURLToPath(new URL("twin.py", import.meta.url));
  const child = spawn(process.env.HOPFIELD_PYTHON, ["-B", script], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

  async function ask(request) {
    child.stdin.write(`${JSON.stringify(request, encode)}\n`);
    const { value, done } = await lines.next();
    if (done) throw new Error(`The numpy baseline ${request.name} failed.`);
    return JSON.parse(value, decode);
  }

  return {
    describe: () => ask({}),
    /** As `time`, for the work that the function `name` of AREA.py returns when given `args`. */
    time: (area, name, args = {}, budget = 0.25) => ask({ area, name, args, budget }),
    stop: () => child.stdin.end(),
  };
}
