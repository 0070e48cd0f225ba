import assert from "node:assert/strict";
import { test } from "node:test";
import { button, cue, enter, memoryNames, open, press, screens, statusMatching, violations } from "./harness.mjs";

const diagram = (page) => page.getByRole("application", { name: "Network diagram" });
const says = (page, text) => page.getByText(text).first().waitFor({ state: "attached" });

async function openExample(options) {
  const page = await open("#lens=network", options);
  await press(page, "Small example");
  await says(page, /^Neuron 1 is off\./);
  return page;
}

test("the default rule shows votes, and the keyboard chooses and pins a neuron", async () => {
  const page = await open("#lens=network");
  await says(page, /^Neuron 45 is off\. The memories' votes add up to \+1, so an update would turn it on/);
  await diagram(page).press("ArrowDown");
  await says(page, /^Neuron 55 is/);
  await diagram(page).press("Space");
  await page.getByRole("application", { name: "Your drawing" }).hover({ position: { x: 3, y: 3 } });
  await says(page, /^Neuron 55 is/);
  await press(page, "Pin neuron");
  await page.getByRole("application", { name: "Your drawing" }).hover({ position: { x: 3, y: 3 } });
  await says(page, /^Neuron 1 is/);
  assert.deepEqual(await violations(page), []);
});

test("a neuron of the small example is updated and flipped, and Undo brings the work back", async () => {
  const page = await openExample();
  await press(page, "Update neuron");
  await statusMatching(page, /^Neuron 1: the inputs add up to \+4, so it turns on\. The energy falls by 8\.$/);
  await diagram(page).press("ArrowRight");
  await diagram(page).press("Space");
  assert.deepEqual((await cue(page)).slice(0, 3), [1, -1, 1]);
  for (let step = 0; step < 3; ++step) await press(page, "Undo");
  assert.deepEqual(await memoryNames(page), ["H", "T"]);
});

test("a weight and a bias are typed in place, on a desktop and on a phone", async () => {
  for (const screen of [screens.desktop, screens.phone]) {
    const page = await openExample(screen);
    await press(page, "Edit weights");
    // The learned weight is +1, and neuron 5 is on.
    await enter(page, "Weight from neuron 5 into neuron 1", 10);
    await enter(page, "Bias of neuron 1", -13);
    await says(page, /inputs add up to \+13, plus a bias of -13, which makes 0, a tie/);
    await enter(page, "Bias of neuron 1", 1e9);
    await page.getByRole("alert").waitFor();
    assert.deepEqual(await violations(page), []);
  }
});

test("a press pins a neuron, and a second flips it", async () => {
  const page = await open("#lens=network&size=2x1&rule=custom&weights=0,1,1,0", screens.frame);
  const { width, height } = await diagram(page).boundingBox();
  // The two neurons lie left and right of the middle, above the key.
  const pressAt = (x) => diagram(page).click({ position: { x: width / 2 + x, y: (height - 18) / 2 } });
  await pressAt(0.42 * height);
  await says(page, /^Neuron 2 is off/);
  await pressAt(0.42 * height);
  assert.deepEqual(await cue(page), [-1, 1]);
  await press(page, "Edit weights");
  await enter(page, "Weight from neuron 1 into neuron 2", -2);
  await says(page, /^Neuron 2 is on\. The inputs add up to \+2/);
});

test("Classic steps by neuron after one press", async () => {
  const page = await open("#lens=network&preset=classic&memories=HT");
  await press(page, "Step by neuron");
  await says(page, /^Neuron 1: the inputs add up to/);
  await press(page, "Step forward");
  await says(page, /^Neuron 2: the inputs add up to/);
});

test("a lesson's locks hold in the diagram", async () => {
  const page = await open("#lens=network&preset=checkerboard&lock=settings,tools");
  for (const name of ["Flip neuron", "Update neuron", "Edit weights"])
    assert.ok(await button(page, name).isDisabled(), name);
  assert.equal(await button(page, "Step by neuron").count(), 0);
  const before = await cue(page);
  await diagram(page).press("Space");
  assert.deepEqual(await cue(page), before);
});
