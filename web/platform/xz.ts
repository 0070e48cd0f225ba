import { XzReadableStream } from "xz-decompress";
import { carried } from "../bridge/inflate.ts";
import { pacer } from "./pace.ts";

/** Unpacks a file that the build compressed with xz. The decoder runs on this thread, so it works in turns. */
export function unpackXz(packed: string): Promise<ArrayBuffer> {
  const pace = pacer();
  const inTurns = new TransformStream({
    transform(chunk, output) {
      output.enqueue(chunk);
      return pace();
    },
  });
  return new Response(new XzReadableStream(carried(packed)).pipeThrough(inTurns)).arrayBuffer();
}
