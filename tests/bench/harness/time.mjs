/** Short calls are timed in batches of about this many milliseconds. */
const batchLength = 1;
/** The first run pays for fresh memory, so there are this many unless they pass `patience` seconds. */
const leastBatches = 3;
const patience = 1;

/**
 * The least time that `work` takes, over repeats that last about `budget` seconds, and its last answer.
 * twin.py times numpy in the same way.
 */
export function time(work, budget = 0.25) {
  const begin = performance.now();
  let batches = 0;
  let least = Infinity;
  let repeats = 1;
  let answer;
  do {
    const start = performance.now();
    for (let left = repeats; left > 0; left--) answer = work();
    const elapsed = performance.now() - start;
    least = Math.min(least, elapsed / repeats);
    if (elapsed < batchLength) repeats *= 2;
  } while (performance.now() - begin < 1000 * (++batches < leastBatches ? Math.max(budget, patience) : budget));
  return { seconds: least / 1000, answer };
}
