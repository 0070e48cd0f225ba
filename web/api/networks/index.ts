import type { Engine } from "../engine.ts";

export type NetworkFunctions = Record<never, never>;

export function networkFunctions(_engine: Engine): NetworkFunctions {
  return {};
}
