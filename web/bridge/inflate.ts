/** The bytes of a file that the build carried in a script, as base64. */
export function carried(base64: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Blob([bytes]).stream();
}

/** Unpacks such a file that was gzipped. */
export function inflate(packed: string): Promise<ArrayBuffer> {
  return new Response(carried(packed).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
