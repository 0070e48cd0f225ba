// Decodes a TIFF's pages into pixels. The library trusts its input, and draws what it does not know as blank or
// black, so the checks here come first.
import { Unzlib } from "fflate";
import UTIF, { type IFD } from "utif2";
import { pacer } from "../pace.ts";

export interface TiffPage {
  width: number;
  height: number;
  /** Upright. */
  decode(): Promise<ImageData>;
}

const tag = {
  subfile: "t254",
  width: "t256",
  height: "t257",
  bits: "t258",
  compression: "t259",
  colours: "t262",
  fillOrder: "t266",
  stripOffsets: "t273",
  orientation: "t274",
  samples: "t277",
  stripRows: "t278",
  stripBytes: "t279",
  planes: "t284",
  tileWidth: "t322",
  tileRows: "t323",
  tileOffsets: "t324",
  tileBytes: "t325",
  sampleFormat: "t339",
} as const;

const uncompressed = 1;
const faxes = [2, 3, 4];
const jpeg = 7;
const deflates = [8, 32946];
/** Then LZW and PackBits. */
const compressions = [uncompressed, ...faxes, jpeg, ...deflates, 5, 32773];
/** "samples x bits" by colour model: white is zero, black is zero, RGB, palette, mask, CMYK. */
const sampleLayouts = [
  ["1x1", "1x4", "1x8", "1x16"],
  ["1x1", "1x2", "1x8", "1x16", "2x8"],
  ["3x8", "4x8", "3x16", "4x16"],
  ["1x1", "1x2", "1x4", "1x8"],
  [],
  ["4x8"],
];
const bandPixels = 2 ** 17;
/** Tiles overhang a small picture, but none in use is larger than this. */
const overhangPixels = 2 ** 24;
/** Deflate expands at most about a thousand times, so this bounds how far a step can pass a strip's size. */
const packedStep = 2 ** 12;

const damaged = () => new Error("The TIFF is damaged. Save it again, or as PNG.");
const list = (page: IFD, name: keyof typeof tag) => [...((page[tag[name]] ?? []) as number[])];
const value = (page: IFD, name: keyof typeof tag, usual = 0) => (page[tag[name]] as number[] | undefined)?.[0] ?? usual;

const rowBytesOf = (page: IFD, pixels: number) =>
  Math.ceil((pixels * value(page, "samples", 1) * value(page, "bits", 1)) / 8);
const pieceTags = (page: IFD) =>
  tag.tileWidth in page ? (["tileOffsets", "tileBytes"] as const) : (["stripOffsets", "stripBytes"] as const);

/** The library would follow a loop of pages, or a tag's false length, for ever. */
function checkDirectories(file: ArrayBuffer): void {
  const view = new DataView(file);
  const little = view.getUint8(0) === "I".charCodeAt(0);
  const seen = new Set<number>();
  for (let at = view.getUint32(4, little); at !== 0; at = view.getUint32(at, little)) {
    if (seen.has(at)) throw damaged();
    seen.add(at);
    const end = at + 2 + 12 * view.getUint16(at, little);
    for (at += 2; at < end; at += 12) if (view.getUint32(at + 4, little) > file.byteLength) throw damaged();
  }
}

function isSupported(page: IFD): boolean {
  const compression = value(page, "compression", uncompressed);
  const samples = value(page, "samples", 1);
  const layout = `${samples}x${value(page, "bits", 1)}`;
  return (
    compressions.includes(compression) &&
    (sampleLayouts[value(page, "colours")]?.includes(layout) || (compression === jpeg && layout === "3x8")) &&
    (samples === 1 || value(page, "planes", 1) === 1) &&
    (faxes.includes(compression) || value(page, "fillOrder", 1) === 1) &&
    value(page, "sampleFormat", 1) === 1
  );
}

/** The page as pictures of one strip or one row of tiles each, so that no step takes long. */
function* bandsOf(page: IFD, fileBytes: number): Generator<IFD> {
  const [width, height] = [value(page, "width"), value(page, "height")];
  const tiled = tag.tileWidth in page;
  const [offsetsTag, bytesTag] = pieceTags(page);
  const [offsets, lengths] = [list(page, offsetsTag), list(page, bytesTag)];
  const rows = tiled ? value(page, "tileRows") : Math.min(value(page, "stripRows", height), height);
  const across = tiled ? Math.ceil(width / value(page, "tileWidth")) : 1;
  const complete = offsets.length >= across * Math.ceil(height / rows) && lengths.length === offsets.length;
  if (!complete || offsets.some((offset, i) => offset + (lengths[i] ?? 0) > fileBytes)) throw damaged();
  if (tiled && across * value(page, "tileWidth") * rows > 2 * width * height + overhangPixels) throw damaged();
  const band = (bandRows: number, starts: number[], bytes: number[]) =>
    ({ ...page, [tag.height]: [bandRows], [tag[offsetsTag]]: starts, [tag[bytesTag]]: bytes }) as IFD;

  const plain = !tiled && value(page, "compression", uncompressed) === uncompressed;
  const rowBytes = rowBytesOf(page, width);
  for (let top = 0, first = 0; top < height; top += rows, first += across) {
    if (!plain) {
      yield band(rows, offsets.slice(first, first + across), lengths.slice(first, first + across));
      continue;
    }
    // A whole picture may be one strip, which without compression can be cut at any row.
    const stripRows = Math.min(rows, height - top);
    if ((lengths[first] ?? 0) < stripRows * rowBytes) throw damaged();
    const step = Math.ceil(bandPixels / width);
    for (let row = 0; row < stripRows; row += step) {
      const count = Math.min(step, stripRows - row);
      yield band(count, [(offsets[first] ?? 0) + row * rowBytes], [count * rowBytes]);
    }
  }
}

/** Fills `room` with a strip or tile, and stops as soon as that holds more than its pixels. */
async function inflateInto(room: Uint8Array, packed: Uint8Array, pace: () => Promise<void>): Promise<void> {
  let size = 0;
  const stream = new Unzlib((chunk) => {
    if (size + chunk.length <= room.length) room.set(chunk, size);
    size += chunk.length;
  });
  for (let at = 0; at < packed.length; at += packedStep) {
    try {
      stream.push(packed.subarray(at, at + packedStep), at + packedStep >= packed.length);
    } catch {
      throw damaged();
    }
    if (size > room.length)
      throw new Error("The TIFF unpacks to more than its picture holds. Save it again, or as PNG.");
    await pace();
  }
}

/** The band as a file of its own without compression, since the library would inflate it to any size. */
async function inflated(file: ArrayBuffer, band: IFD, pace: () => Promise<void>): Promise<[ArrayBuffer, IFD]> {
  const [offsetsTag, bytesTag] = pieceTags(band);
  const [offsets, lengths] = [list(band, offsetsTag), list(band, bytesTag)];
  const pieceBytes = rowBytesOf(band, value(band, "tileWidth", value(band, "width"))) * value(band, "height");
  const byteOrder = new Uint8Array(file, 0, 2);
  const plain = new Uint8Array(byteOrder.length + offsets.length * pieceBytes);
  plain.set(byteOrder);
  const starts = offsets.map((_, i) => byteOrder.length + i * pieceBytes);
  for (const [i, start] of starts.entries()) {
    await inflateInto(plain.subarray(start, start + pieceBytes), new Uint8Array(file, offsets[i], lengths[i]), pace);
  }
  const tags = {
    [tag.compression]: [uncompressed],
    [tag[offsetsTag]]: starts,
    [tag[bytesTag]]: starts.map(() => pieceBytes),
  };
  return [plain.buffer, { ...band, ...tags } as IFD];
}

function bandPixelsOf(file: ArrayBuffer, band: IFD): Uint32Array {
  try {
    UTIF.decodeImage(file, band);
    const rgba = UTIF.toRGBA8(band);
    // The library leaves out a grey picture's transparency.
    if (value(band, "samples") === 2) for (let i = 1; i < band.data.length; i += 2) rgba[2 * i + 1] = band.data[i] ?? 0;
    return new Uint32Array(rgba.buffer);
  } catch {
    throw damaged();
  }
}

async function decodePage(file: ArrayBuffer, page: IFD): Promise<ImageData> {
  if (!isSupported(page)) throw new Error("This kind of TIFF is not read. Save it as PNG, or as 8-bit grey or RGB.");
  const [width, height] = [value(page, "width"), value(page, "height")];
  if (width * height === 0) throw damaged();
  const orientation = value(page, "orientation", 1);
  const turned = orientation > 4;
  const picture = turned ? new ImageData(height, width) : new ImageData(width, height);
  const pixels = new Uint32Array(picture.data.buffer);
  const [columnStep, rowStep] = turned ? [height, 1] : [1, width];
  const columnsReversed = [2, 3, 7, 8].includes(orientation);
  const rowsReversed = [3, 4, 6, 7].includes(orientation);
  const deflated = deflates.includes(value(page, "compression"));
  const pace = pacer();
  let y = 0;
  for (const band of bandsOf(page, file.byteLength)) {
    const decoded = deflated ? bandPixelsOf(...(await inflated(file, band, pace))) : bandPixelsOf(file, band);
    for (let from = 0; from < decoded.length && y < height; y++) {
      const row = (rowsReversed ? height - 1 - y : y) * rowStep;
      for (let x = 0; x < width; x++)
        pixels[row + (columnsReversed ? width - 1 - x : x) * columnStep] = decoded[from++] ?? 0;
    }
    await pace();
  }
  return picture;
}

/** Thumbnails of other pages are left out. */
export function tiffPages(file: ArrayBuffer): TiffPage[] {
  let pages: IFD[];
  try {
    checkDirectories(file);
    pages = UTIF.decode(file).filter((page, index) => index === 0 || value(page, "subfile") % 2 === 0);
  } catch {
    throw damaged();
  }
  if (pages.length === 0) throw damaged();
  return pages.map((page) => ({
    width: value(page, "width"),
    height: value(page, "height"),
    decode: () => decodePage(file, page),
  }));
}
