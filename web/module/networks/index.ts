import type { Engine } from "../engine.ts";
import { checkOptions, flatWeights, withFlatLists } from "./arguments.ts";
import { Direct } from "./direct.ts";
import { type Design, WasmNetwork } from "./network.ts";
import { Recent } from "./recent.ts";
import type { Network, NetworkOptions, Rule, RuleInfo } from "./types.ts";

export type * from "./types.ts";

export interface NetworkFunctions {
  /** A network with nothing stored. */
  network(options: NetworkOptions): Network;
  /** Every rule, with its explanation and formula. */
  rules(): RuleInfo[];
}

/** An empty network in wasm. */
interface Blank {
  design: Design;
  handle: number;
}

export function networkFunctions(engine: Engine): NetworkFunctions {
  const direct = new Direct(engine);
  const blanks = new Recent<Blank>();

  function create(options: NetworkOptions): Blank {
    const { handle, rule, realValued } = engine.call<{ handle: number; rule: Rule; realValued: boolean }>(
      "network",
      options,
    );
    const { width, height } = options;
    return { handle, design: { width, height, rule, realValued, recalls: new Recent("seed") } };
  }

  function blankFor(options: NetworkOptions): Blank {
    const known = blanks.find(options);
    if (known) return known;
    const blank = create(options);
    const dropped = blanks.add(options, blank);
    if (dropped) direct.wasm.networkDispose(dropped.handle);
    return blank;
  }

  return {
    network(options) {
      checkOptions(options);
      if (options.weights !== undefined || options.bias !== undefined) {
        // Arrays are large, and may be changed in place, so nothing is kept for the next call.
        const flat = withFlatLists(options);
        if (options.weights !== undefined) flat.weights = flatWeights(options.weights);
        const { design, handle } = create(flat);
        return new WasmNetwork(direct, design, handle);
      }
      const { design, handle } = blankFor(options);
      return new WasmNetwork(direct, design, direct.check(direct.wasm.networkLike(handle)));
    },
    rules: () => engine.call("rules"),
  };
}
