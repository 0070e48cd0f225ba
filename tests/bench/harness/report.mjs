function rounded(value) {
  return Number(value.toPrecision(value < 100 ? 2 : 3)).toLocaleString("en-GB", { maximumFractionDigits: 3 });
}

export function duration(seconds) {
  if (seconds < 1e-3) return `${rounded(seconds * 1e6)} µs`;
  return seconds < 1 ? `${rounded(seconds * 1e3)} ms` : `${rounded(seconds)} s`;
}

export function times(ratio) {
  return `${rounded(ratio)}x`;
}

/** Whether two numbers, or nested lists of them, agree. */
export function near(a, b, tolerance = 0) {
  if (typeof a !== "object") return a === b || Math.abs(a - b) <= tolerance;
  return a.length === b.length && Array.prototype.every.call(a, (item, i) => near(item, b[i], tolerance));
}

/** Prints Markdown tables row by row, and counts the targets missed. */
export class Report {
  #heading = "";
  #missed = [];
  #targets = 0;

  /** Starts a table, which is printed with its first row. */
  table(title, columns) {
    this.#heading = `\n### ${title}\n\n| ${columns.join(" | ")} |\n|${"---|".repeat(columns.length)}\n`;
  }

  row(...cells) {
    console.log(`${this.#heading}| ${cells.join(" | ")} |`);
    this.#heading = "";
  }

  /** Records a target, and returns the text for its cell. */
  target(name, text, met) {
    this.#targets++;
    if (!met) this.#missed.push(name);
    return met ? text : `${text}, **missed**`;
  }

  /** Starts a table for `compare`. */
  comparisons(title, baseline = "numpy") {
    this.table(title, ["Case", "Module", baseline, "Speed-up", "Target"]);
  }

  /**
   * One row from two timings. Different answers end the run.
   * `target` is the least speed-up wanted; `same` judges the answers, by default to within `tolerance`.
   */
  compare(name, ours, theirs, { target, tolerance = 0, same = (a, b) => near(a, b, tolerance) } = {}) {
    if (!same(ours.answer, theirs.answer)) throw new Error(`${name}: the module's answer differs from the baseline's.`);
    const ratio = theirs.seconds / ours.seconds;
    const wanted = target === undefined ? "" : this.target(name, times(target), ratio >= target);
    this.row(name, duration(ours.seconds), duration(theirs.seconds), times(ratio), wanted);
  }

  summary() {
    const met = `Targets met: ${this.#targets - this.#missed.length} of ${this.#targets}.`;
    return this.#missed.length === 0 ? met : `${met} Missed: ${this.#missed.join("; ")}.`;
  }
}
