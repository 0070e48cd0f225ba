const colourChunks = ["gAMA", "cHRM", "iCCP", "sRGB", "cICP"];
const signatureBytes = 8;
/** A chunk's length and type come before its data, and a checksum after. */
const framingBytes = 12;

/** A PNG without its gamma and colour profile, which WebKit applies even when asked not to. Other files stay as they are. */
export async function withoutColourChunks(file: Blob): Promise<Blob> {
  if ((await file.slice(1, 4).text()) !== "PNG") return file;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const view = new DataView(bytes.buffer);
  const kept: Uint8Array<ArrayBuffer>[] = [];
  let keptFrom = 0;
  for (let at = signatureBytes; at + framingBytes <= bytes.length; ) {
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (type === "IDAT") break;
    const end = at + framingBytes + view.getUint32(at);
    if (colourChunks.includes(type)) {
      kept.push(bytes.subarray(keptFrom, at));
      keptFrom = end;
    }
    at = end;
  }
  return kept.length === 0 ? file : new Blob([...kept, bytes.subarray(keptFrom)]);
}
