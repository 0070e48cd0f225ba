import type { Direct } from "./direct.ts";
import type { End, Stop } from "./types.ts";

/** As studies/census.cpp writes it. */
export interface PackedCensus {
  numbers: Float64Array;
  states: Int8Array;
}

const numbersPerEnd = 14;

export function readCensus({ numbers, states }: PackedCensus, { layout }: Direct, size: number): End[] {
  const ends: End[] = [];
  for (let at = 0, cell = 0; at < numbers.length; at += numbersPerEnd) {
    const read = (place: number) => numbers[at + place] as number;
    const kind = layout.kinds[read(5)];
    const end: End = {
      state: read(4) ? states.slice(cell, cell + size) : null,
      count: read(0),
      energy: read(1),
      stop: layout.stops[read(2)] as Stop,
      match: kind ? { kind, index: read(6) < 0 ? null : read(6) } : null,
    };
    if (end.state) cell += size;
    if (read(3)) end.period = read(3);
    if (kind === "mixture") end.mixture = [7, 9, 11].map((place) => ({ index: read(place), sign: read(place + 1) }));
    if (read(13)) end.heldBack = read(13);
    ends.push(end);
  }
  return ends;
}
