/** Uniform numbers in [0, 1), by Mulberry32. */
export function generator(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

export function randomPatterns(neurons, count, seed = 1, ink = 0.5) {
  const random = generator(seed);
  return Array.from({ length: count }, () => new Int8Array(neurons).map(() => (random() < ink ? 1 : -1)));
}

/** A copy with exactly that share of its cells flipped. */
export function flipped(cells, share, seed = 2) {
  const random = generator(seed);
  let left = Math.round(share * cells.length);
  return cells.map((cell, i) => {
    if (random() * (cells.length - i) >= left) return cell;
    left--;
    return -cell;
  });
}
