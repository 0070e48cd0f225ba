import type { Engine } from "../engine.ts";

export type PatternFunctions = Record<never, never>;

export function patternFunctions(_engine: Engine): PatternFunctions {
  return {};
}
