type Options = Record<string, unknown>;

interface Entry<Value> {
  keys: string[];
  values: unknown[];
  answer: Value;
}

const kept = 8;

/**
 * The answers for the last few option objects. C++ checks options by way of JSON, which takes longer
 * than a small network's whole recall, and callers tend to repeat theirs.
 */
export class Recent<Value> {
  readonly #entries: Entry<Value>[] = [];
  readonly #ignored: string;

  /** The value of the option `ignored` is not compared. */
  constructor(ignored = "") {
    this.#ignored = ignored;
  }

  find(options: object): Value | undefined {
    for (const entry of this.#entries) {
      if (this.#matches(entry, options as Options)) return entry.answer;
    }
    return undefined;
  }

  /** Returns the answer that had to make room, if any. */
  add(options: object, answer: Value): Value | undefined {
    this.#entries.unshift({ keys: Object.keys(options), values: Object.values(options), answer });
    return this.#entries.length > kept ? this.#entries.pop()?.answer : undefined;
  }

  #matches({ keys, values }: Entry<Value>, options: Options): boolean {
    let position = 0;
    for (const key in options) {
      if (key !== keys[position] || (key !== this.#ignored && options[key] !== values[position])) return false;
      position++;
    }
    return position === keys.length;
  }
}
