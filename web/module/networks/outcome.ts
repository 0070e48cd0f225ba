import type { Direct } from "./direct.ts";
import type { Match, Outcome, Stop } from "./types.ts";

const stops: Stop[] = ["fixed-point", "cycle", "limit"];
const kinds: Match["kind"][] = ["memory", "inverse", "mixture", "spurious"];
/** Positions in direct.cpp's Report. */
const at = { sweeps: 0, energy: 1, stop: 2, period: 3, kind: 4, index: 5, parts: 6, signs: 9, values: 12 } as const;

export function readEnergy(direct: Direct): number {
  return direct.report()[at.energy] as number;
}

/** The outcome of the recall that has just run. */
export function readOutcome(direct: Direct, size: number, aligned: boolean): Outcome {
  const report = direct.report();
  const read = (position: number) => report[position] as number;
  const kind = read(at.kind) < 0 ? undefined : kinds[read(at.kind)];
  const outcome: Outcome = {
    state: direct.readCells(size, 0),
    sweeps: read(at.sweeps),
    energy: read(at.energy),
    stop: stops[read(at.stop)] as Stop,
    match: kind ? { kind, index: read(at.index) < 0 ? null : read(at.index) } : null,
  };
  if (read(at.values)) outcome.values = direct.readNumbers(read(at.values), size);
  if (read(at.period)) outcome.period = read(at.period);
  if (kind === "mixture")
    outcome.mixture = [0, 1, 2].map((k) => ({ index: read(at.parts + k), sign: read(at.signs + k) }));
  if (aligned) outcome.aligned = direct.readCells(size, 1);
  return outcome;
}
