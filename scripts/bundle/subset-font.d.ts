declare module "subset-font" {
  export default function subsetFont(
    font: Uint8Array,
    text: string,
    options: { targetFormat: "sfnt"; keepFeatures: string[]; noHinting: boolean; dropTables: string[] },
  ): Promise<Uint8Array>;
}
