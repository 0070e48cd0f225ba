import { startEngine } from "./engine.ts";
import { type NetworkFunctions, networkFunctions } from "./networks/index.ts";
import { type PatternFunctions, patternFunctions } from "./patterns/index.ts";
import { type StudyFunctions, studyFunctions } from "./studies/index.ts";

export type * from "./networks/index.ts";
export type * from "./patterns/index.ts";
export type * from "./studies/index.ts";
export type * from "./types.ts";

export type Hopfield = NetworkFunctions & PatternFunctions & StudyFunctions;

/** Starts a copy of the core. Every call on it is synchronous, and throws an Error on bad arguments. */
export async function load(): Promise<Hopfield> {
  const engine = await startEngine();
  return { ...networkFunctions(engine), ...patternFunctions(engine), ...studyFunctions(engine) };
}
