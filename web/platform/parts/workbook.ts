// Decodes an .xlsx workbook into comma-separated text, which the core reads like any other table.
import { Unzip, UnzipInflate, zipSync } from "fflate";
import { readXlsx, streamXlsxRows } from "hucre/xlsx";
import { pacer } from "../pace.ts";

export interface Worksheet {
  name: string;
  text: Blob;
}

/** Deflate expands at most about a thousand times, so this bounds how far a step can pass the limit. */
const packedStep = 2 ** 13;
const unpackedStep = 2 ** 15;

class TooLarge extends Error {
  override message = "Unpacked, it is past the limit of 64 MB.";
}

/** The workbook's XML files. What they expand to is counted as it comes, since a zip's own sizes may be false. */
async function unpack(zip: Uint8Array, mostBytes: number): Promise<[string, Uint8Array][]> {
  const pace = pacer();
  const files = new Map<string, Uint8Array<ArrayBuffer>[]>();
  let total = 0;
  let unfinished = 0;
  const unzip = new Unzip((file) => {
    if (!/\.(xml|rels)$/i.test(file.name)) return;
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    files.set(file.name, chunks);
    unfinished++;
    file.ondata = (error, chunk, last) => {
      if (error) throw error;
      total += chunk.length;
      chunks.push(chunk);
      if (last) unfinished--;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += packedStep) {
    unzip.push(zip.subarray(at, at + packedStep), at + packedStep >= zip.length);
    if (total > mostBytes) throw new TooLarge();
    await pace();
  }
  if (unfinished > 0) throw new Error("cut short");
  return Promise.all(
    [...files].map(async ([name, chunks]) => [name, new Uint8Array(await new Blob(chunks).arrayBuffer())]),
  );
}

/** The library reads a step at a time only where the worksheets come last, and Excel writes them earlier. */
function repack(files: [string, Uint8Array][]): Uint8Array {
  const rank = ([name]: [string, unknown]) => Number(/worksheets\/[^/]+$/.test(name));
  return zipSync(Object.fromEntries(files.toSorted((a, b) => rank(a) - rank(b))), { level: 0 });
}

function pacedStream(bytes: Uint8Array): ReadableStream<Uint8Array> {
  const pace = pacer();
  let at = 0;
  return new ReadableStream({
    async pull(controller) {
      await pace();
      if (at >= bytes.length) return controller.close();
      controller.enqueue(bytes.subarray(at, at + unpackedStep));
      at += unpackedStep;
    },
  });
}

function field(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (typeof value === "number" || typeof value === "boolean") return String(Number(value));
  const text = value instanceof Date ? value.toISOString().slice(0, 10) : String(value);
  return /[",;|\s]/.test(text) ? `"${text.replaceAll('"', '""').replace(/[\r\n]+/g, " ")}"` : text;
}

/** Each row is on the line of its own number, so that the core's messages point to it. */
async function worksheetText(zip: Uint8Array, sheet: number, mostBytes: number): Promise<Blob> {
  const rows: { index: number; line: string; width: number }[] = [];
  let width = 0;
  for await (const { index, values } of streamXlsxRows(pacedStream(zip), { sheet })) {
    const fields = values.map(field);
    fields.length = fields.findLastIndex((text) => text !== "") + 1;
    if (fields.length === 0) continue;
    width = Math.max(width, fields.length);
    if ((index + 1) * width > mostBytes) throw new TooLarge();
    rows.push({ index, line: fields.join(","), width: fields.length });
  }
  const padding = (filled: number) => `${",".repeat(width - filled)}\n`;
  const gap = (row: number) => (rows[row]?.index ?? 0) - (rows[row - 1]?.index ?? -1) - 1;
  return new Blob([rows.map((row, i) => padding(1).repeat(gap(i)) + row.line + padding(row.width)).join("")]);
}

/** The worksheets that hold anything, hidden ones too. */
export async function readWorkbook(file: Blob, mostBytes: number): Promise<Worksheet[]> {
  const worksheets: Worksheet[] = [];
  try {
    const zip = repack(await unpack(new Uint8Array(await file.arrayBuffer()), mostBytes));
    const names: string[] = [];
    // The filter is shown every sheet's name, and passes none, so that no cell is read here.
    await readXlsx(zip, { sheets: ({ name }) => names.push(name) < 0 });
    let room = mostBytes;
    for (const [index, name] of names.entries()) {
      const text = await worksheetText(zip, index, room).catch((error: Error) => {
        // A sheet that is only a chart has no worksheet, and no cells.
        if (/missing worksheet/.test(error.message)) return new Blob();
        throw error;
      });
      room -= text.size;
      if (text.size > 0) worksheets.push({ name, text });
    }
  } catch (error) {
    if (error instanceof TooLarge) throw error;
    throw new Error("The workbook is damaged, or is no .xlsx file. Save the sheet as CSV.");
  }
  if (worksheets.length === 0) throw new Error("Its sheets are empty.");
  return worksheets;
}
