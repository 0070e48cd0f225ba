import { utf16Encoding } from "../../bridge/utf16.ts";
import type { Page } from "../page.ts";
import { lessonIn } from "../sharing/lesson_file.ts";
import { adoptShareChoices } from "../sharing/share_choices.ts";
import { decodePicture, pixelsOf } from "./pictures.ts";

/** As in limits.hpp. */
const mostCells = 2 ** 20;
const mostFileBytes = 64 * 2 ** 20;
/** Shared by the large pictures of one batch, so that many photos fit in the heap. */
const batchPixels = 48 * 2 ** 20;
const headBytes = 2 ** 18;
const partBytes = 2 ** 21;

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

/** Hands one batch of files to the application, each when it has finished with the last. */
class Batch {
  cancelled = false;
  /** Ends the wait for the application to read a file. */
  resume = () => {};
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
  }

  async send(files: File[]): Promise<void> {
    for (const file of files) {
      if (this.cancelled) return;
      try {
        await this.#sendFile(file, Math.min(mostCells, batchPixels / files.length));
      } catch (error) {
        const unreadable = error instanceof DOMException;
        const cause = unreadable ? "The browser was not able to open it. Is it a folder?" : (error as Error).message;
        this.#call("refuseFile", { name: file.name, cause });
      }
    }
    this.#call("endFiles");
  }

  #call<T>(method: string, args?: unknown): T | undefined {
    return this.cancelled ? undefined : this.#page.call<T>(method, args);
  }

  async #sendFile(file: File, shrunkPixels: number): Promise<void> {
    const encoding = file.size <= mostFileBytes && utf16Encoding(await bytesOf(file.slice(0, 2)));
    const whole = encoding ? new Blob([new TextDecoder(encoding).decode(await file.arrayBuffer())]) : file;
    const lesson = await lessonIn(whole);
    const blob = lesson?.document ?? whole;
    const bytes = await bytesOf(blob.slice(0, headBytes));
    const kind = this.#call<string>("beginFile", { name: file.name, size: blob.size, bytes });
    if (kind === "picture") await this.#sendPicture(file, shrunkPixels);
    if (kind === "document") this.#call("makeRoom", { size: blob.size });
    if (kind === "document") this.#call("openDocument", { bytes: await bytesOf(blob) });
    if (kind === "document" && lesson && !this.cancelled) adoptShareChoices(this.#page, lesson.choices);
    if (kind === "bytes") await this.#sendBytes(blob);
  }

  async #sendBytes(blob: Blob): Promise<void> {
    const read = new Promise<void>((resolve) => {
      this.resume = resolve;
    });
    for (let at = 0; at < blob.size && !this.cancelled; at += partBytes) {
      this.#call("addBytes", { bytes: await bytesOf(blob.slice(at, at + partBytes)) });
    }
    await read;
  }

  async #sendPicture(file: File, shrunkPixels: number): Promise<void> {
    const bitmap = await decodePicture(file);
    try {
      this.#call("checkPicture", { width: bitmap.width, height: bitmap.height });
      const shrunk = bitmap.width * bitmap.height > mostCells;
      const { width, height, data } = await pixelsOf(bitmap, shrunk ? shrunkPixels : mostCells);
      this.#call("addPicture", { name: file.name, width, height, shrunk, bytes: data.buffer });
    } finally {
      bitmap.close();
    }
  }
}

/** Returns the function that opens files. New files take the place of any still on their way. */
export function fileOpener(page: Page): (files: File[]) => void {
  let batch: Batch | undefined;
  function stop(): void {
    if (batch) batch.cancelled = true;
    batch?.resume();
  }
  page.onRequest("fileRead", () => batch?.resume());
  page.onRequest("filesCancelled", stop);
  return (files) => {
    if (files.length === 0 || !page.call<boolean>("beginFiles")) return;
    stop();
    batch = new Batch(page);
    void batch.send(files);
  };
}
