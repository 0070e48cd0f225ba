import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/hopfield.mjs";
import { randomPatterns } from "../bench/harness/inputs.mjs";

const hopfield = await load();

for (const { name: rule } of hopfield.rules()) {
  test(`${rule}: each height is its state's energy, and each valley is at rest`, () => {
    const net = hopfield.network({ width: 13, height: 7, rule });
    for (const memory of randomPatterns(91, 4, 3)) net.store(memory);
    const { side, energy, stateAt, valleys } = net.landscape();
    assert.equal(energy.length, 65 * 65);
    for (let point = 0; point < energy.length; point += 97) {
      assert.ok(Math.abs(net.energy(stateAt(point % side, Math.floor(point / side))) - energy[point]) < 1e-9);
    }
    assert.ok(valleys.length > 0);
    for (const { x, y, state } of valleys) {
      assert.deepEqual(stateAt(x, y), state);
      assert.deepEqual(net.recall(state).state, Int8Array.from(state, Math.sign));
    }
    const corner = stateAt(0, 0);
    net.dispose();
    assert.deepEqual(stateAt(0, 0), corner);
  });
}

test("a landscape refuses bad sides, points off it, and weights without an energy", () => {
  const net = hopfield.network({
    width: 2,
    height: 1,
    rule: "custom",
    weights: [
      [0, 1],
      [1, 0],
    ],
    symmetric: false,
  });
  assert.throws(() => net.landscape({ side: 1e6 }), /side must be a whole number from 17 to 257/);
  assert.throws(() => net.landscape({ size: 33 }), /size/);
  assert.throws(() => net.landscape().stateAt(65, 0), /x must be/);
  const lopsided = hopfield.network({
    width: 2,
    height: 1,
    rule: "custom",
    weights: [
      [0, 1],
      [-1, 0],
    ],
    symmetric: false,
  });
  assert.throws(() => lopsided.landscape(), /not symmetric/);
});
