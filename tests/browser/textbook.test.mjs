import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, enter, open, press, recognize, statusMatching } from "./harness.mjs";

const settings = (page) => page.evaluate(async () => (await window.hopfield.getState()).settings);
const box = (page, name) => page.getByRole("textbox", { name, exact: true });

test("1982 repairs its icon", async () => {
  assert.match((await recognize(await open("#preset=1982"))).verdict, /^Recalled House/);
});

test("Eight queens judges its board, and another seed gives another", async () => {
  const page = await open("#preset=queens");
  const first = await recognize(page);
  assert.match(first.verdict, /^Solved: 8 queens, none attacking/);
  await press(page, "Try another seed");
  await statusMatching(page, /queens, none attacking\. Settled/);
  assert.equal((await settings(page)).recall.seed, 2);
  assert.notDeepEqual((await recognize(page)).state, first.state);
});

test("lists are typed, and a refused one stays in its box to be mended", async () => {
  const page = await open("#preset=classic&size=2x2");
  await press(page, "Settings");
  await enter(page, "Given order", "4 -> 1-2", "textbox");
  assert.equal(await box(page, "Given order").inputValue(), "4, 1, 2");
  await page.getByText("Update order: replaced by the given order.").waitFor();
  await enter(page, "Biases", "[1 1/2 -1]", "textbox");
  assert.match(await page.getByRole("alert").textContent(), /4 on this grid, not 3/);
  assert.equal(await box(page, "Biases").inputValue(), "[1 1/2 -1]");
  assert.deepEqual((await settings(page)).network.bias, []);
  await enter(page, "Biases", "[1 1/2 -1 0]", "textbox");
  const { network, recall } = await settings(page);
  assert.deepEqual(
    [network.bias, recall.order],
    [
      [1, 0.5, -1, 0],
      [3, 0, 1],
    ],
  );
  assert.equal(await page.getByText("This list is not in use.").count(), 0);
});

test("a setting that does not apply says why", async () => {
  const page = await open();
  await press(page, "Settings");
  await page.getByText(/Temperature.*: needs a rule with weights/).waitFor();
  await choose(page, "Rule", "Hebb");
  await press(page, "Grid and conventions");
  await page.getByRole("checkbox", { name: "Keep the diagonal" }).click();
  await press(page, "Network settings");
  await page.getByText(/Temperature.*: needs a zero diagonal/).waitFor();
});
