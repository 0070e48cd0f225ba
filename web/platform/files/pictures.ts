import { withoutColourChunks } from "./png.ts";

/** Browsers refuse a canvas with a longer side. */
const longestSide = 16384;
/** Browsers shrink a picture on the main thread, so it is done this many pixels at a time. */
const stripPixels = 1_000_000;

/** Upright, with the colours as stored. */
export async function decodePicture(file: Blob): Promise<ImageBitmap> {
  const plain = await withoutColourChunks(file);
  try {
    return await createImageBitmap(plain, { colorSpaceConversion: "none", premultiplyAlpha: "none" });
  } catch {
    throw new Error("The picture is damaged, or of a kind that this browser cannot decode. Save it as PNG or JPEG.");
  }
}

function stripOf(picture: ImageBitmap | ImageData, top: number, end: number, options: ImageBitmapOptions) {
  const { width } = picture;
  if (picture instanceof ImageBitmap) return createImageBitmap(picture, 0, top, width, end - top, options);
  // Browsers copy all the pixels that they are given, whatever part is wanted.
  return createImageBitmap(new ImageData(picture.data.subarray(4 * width * top, 4 * width * end), width), options);
}

/** The picture's pixels, shrunk if there are more than `most`. */
export async function pixelsOf(bitmap: ImageBitmap | ImageData, most: number): Promise<ImageData> {
  const scale = Math.min(
    1,
    Math.sqrt(most / (bitmap.width * bitmap.height)),
    longestSide / Math.max(bitmap.width, bitmap.height),
  );
  const width = Math.max(1, Math.floor(bitmap.width * scale));
  const height = Math.max(1, Math.floor(bitmap.height * scale));
  const pixels = new ImageData(width, height);
  const rowsPerStrip = Math.ceil((stripPixels * scale) / bitmap.width);
  const canvas = new OffscreenCanvas(width, Math.min(rowsPerStrip, height));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser has no memory left to draw it.");
  const sourceRow = (row: number) => Math.round((row * bitmap.height) / height);
  for (let top = 0; top < height; top += rowsPerStrip) {
    const rows = Math.min(rowsPerStrip, height - top);
    const strip = await stripOf(bitmap, sourceRow(top), sourceRow(top + rows), {
      resizeWidth: width,
      resizeHeight: rows,
      resizeQuality: "medium",
      colorSpaceConversion: "none",
    });
    context.clearRect(0, 0, width, rows);
    context.drawImage(strip, 0, 0);
    strip.close();
    pixels.data.set(context.getImageData(0, 0, width, rows).data, top * width * 4);
    if (top + rows < height) await new Promise((resolve) => setTimeout(resolve));
  }
  return pixels;
}

export function encodePng(rgba: Uint8Array<ArrayBuffer>, width: number): Promise<Blob> {
  const pixels = new ImageData(new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.byteLength), width);
  const canvas = new OffscreenCanvas(width, pixels.height);
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas.convertToBlob();
}
