import type { Direct } from "./direct.ts";
import type { Outcome, Stop } from "./types.ts";

export function readEnergy(direct: Direct): number {
  return direct.numbers()[direct.layout.report.energy] as number;
}

/** The outcome of the recall that has just run. */
export function readOutcome(direct: Direct, size: number, aligned: boolean): Outcome {
  const { report: at, stops, kinds } = direct.layout;
  const numbers = direct.numbers();
  const read = (place: number) => numbers[place] as number;
  const kind = read(at.kind) < 0 ? undefined : kinds[read(at.kind)];
  const outcome: Outcome = {
    state: direct.readCells(size, 0),
    sweeps: read(at.sweeps),
    energy: read(at.energy),
    stop: stops[read(at.stop)] as Stop,
    match: kind ? { kind, index: read(at.index) < 0 ? null : read(at.index) } : null,
    familiar: read(at.familiar) === 1,
  };
  if (read(at.values)) outcome.values = direct.readNumbers(read(at.values), size);
  if (read(at.period)) outcome.period = read(at.period);
  if (read(at.heldBack)) outcome.heldBack = read(at.heldBack);
  if (kind === "mixture")
    outcome.mixture = [0, 1, 2].map((k) => ({ index: read(at.parts + k), sign: read(at.signs + k) }));
  if (aligned) outcome.aligned = direct.readCells(size, 1);
  return outcome;
}
