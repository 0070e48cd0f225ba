/** Browsers refuse a canvas with a longer side. */
const longestSide = 16384;

/** Upright, with the colours as stored. */
export async function decodePicture(file: Blob): Promise<ImageBitmap> {
  try {
    return await createImageBitmap(file, { colorSpaceConversion: "none", premultiplyAlpha: "none" });
  } catch {
    throw new Error("The picture is damaged, or of a kind that this browser cannot decode. Save it as PNG or JPEG.");
  }
}

/** The picture's pixels, shrunk if there are more than `most`. */
export async function pixelsOf(bitmap: ImageBitmap, most: number): Promise<ImageData> {
  const scale = Math.min(
    1,
    Math.sqrt(most / (bitmap.width * bitmap.height)),
    longestSide / Math.max(bitmap.width, bitmap.height),
  );
  const width = Math.max(1, Math.floor(bitmap.width * scale));
  const height = Math.max(1, Math.floor(bitmap.height * scale));
  const resizing = { resizeWidth: width, resizeHeight: height, resizeQuality: "medium" } as const;
  const shown = scale < 1 ? await createImageBitmap(bitmap, { ...resizing, colorSpaceConversion: "none" }) : bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser has no memory left to draw it.");
  context.drawImage(shown, 0, 0);
  return context.getImageData(0, 0, width, height);
}

export function encodePng(rgba: Uint8Array<ArrayBuffer>, width: number): Promise<Blob> {
  const pixels = new ImageData(new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.byteLength), width);
  const canvas = new OffscreenCanvas(width, pixels.height);
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas.convertToBlob();
}
