import { randomBytes } from "node:crypto";

/** A document of noise. The number of cells must be a multiple of 8. */
export function randomDocument(width, height, count) {
  const memories = Array.from({ length: count }, (_, index) => ({
    name: `Noise ${index + 1}`,
    cells: randomBytes((width * height) / 8).toString("base64url"),
  }));
  return { format: "hopfield-playground", version: 1, width, height, memories };
}
