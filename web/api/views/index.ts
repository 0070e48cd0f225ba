import type { Engine } from "../engine.ts";

export type ViewFunctions = Record<never, never>;

export function viewFunctions(_engine: Engine): ViewFunctions {
  return {};
}
