import { readFileSync } from "node:fs";
import subsetFont from "subset-font";

const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
/** Any other character is shown by the DOM, in the system's font, and measured as the □. */
const characters = `${ascii}×±·⁰¹²³⁴⁵⁶⁷⁸⁹½−–…‘’“”←→≤≥≈√∞ΣΔαβγεμξστθ□`;

/** One weight of Inter, cut down to what the page draws. */
export function subsetInter(weight: "Regular" | "SemiBold"): Promise<Uint8Array> {
  const file = readFileSync(`node_modules/inter-ui/web/Inter-${weight}.woff2`);
  // ImGui uses no hints, kerning or ligatures, and the DOM's text must measure the same.
  return subsetFont(file, characters, {
    targetFormat: "sfnt",
    keepFeatures: [],
    noHinting: true,
    dropTables: ["GPOS", "GSUB", "GDEF"],
  });
}
