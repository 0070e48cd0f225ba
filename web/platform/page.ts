import type { Call } from "../bridge/wire.ts";

/** A HostRequest of workspace.hpp. */
export interface HostRequest {
  kind: string;
  name: string;
  body: Uint8Array<ArrayBuffer>;
  width: number;
}

/** The running page, as the scripts that reach browser services see it. */
export interface Page {
  /** Makes a PageCall, then redraws. */
  call: Call;
  /** Registers the handler of one kind of request. It runs within the gesture that caused it. */
  onRequest(kind: string, handler: (request: HostRequest) => void): void;
  /** Runs after each frame in which the document changed. */
  onChange(listener: () => void): void;
  /** Runs when the height of the page's content changes, in CSS pixels. */
  onHeight(listener: (height: number) => void): void;
  /** Runs when the wasm has stopped for good, as when memory runs out. */
  onCrash(listener: () => void): void;
  /** Registers what happens to files chosen with the file button of this name. */
  onFiles(name: string, handler: (files: File[]) => void): void;
}
