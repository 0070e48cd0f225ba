// What the tests of opening files have in common.
import { press, statusMatching } from "./actions.mjs";

export const file = (name, contents) => ({ name, mimeType: "", buffer: Buffer.from(contents) });
export const pick = (page, files) => page.locator("input[type=file]").setInputFiles(files);
export const tickBox = (page, name) => page.getByRole("checkbox", { name, exact: true });

export async function add(page) {
  await press(page, "Add");
  await statusMatching(page, /Added|weights from the file/);
}

/** Each memory's name, size and cells, as a string of bits. */
export const stored = (page) =>
  page.evaluate(async () =>
    (await window.hopfield.memories()).map(({ cells, ...rest }) => ({
      ...rest,
      bits: Array.from(cells, (cell) => Number(cell > 0)).join(""),
    })),
  );
export const storedBits = async (page) => (await stored(page)).map(({ bits }) => bits);
