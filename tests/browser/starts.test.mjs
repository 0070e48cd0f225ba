import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../dist/hopfield.mjs";
import {
  button,
  choose,
  cue,
  fromFigureMenu,
  open,
  press,
  recognize,
  screens,
  statusMatching,
  violations,
} from "./harness.mjs";

const tiles = (page) => page.getByRole("button", { name: /^\d+\. .*, energy / });
const tile = (page, name) => page.getByRole("button", { name });
const summary = (page, name) => page.getByRole("img", { name }).waitFor();

test("1,000 starts end as the module counts them, and follow the memories", async () => {
  const page = await open("#preset=classic&memories=H&update=shuffled&lens=starts");
  await press(page, "Try 1,000 starts");
  await summary(page, /^2 ends from 1,000 random starts: [\d.]+% memories, [\d.]+% inverses/);

  const net = (await load()).network({ width: 10, height: 10, rule: "hebb", tie: "plus" });
  net.store(await page.evaluate(async () => [...(await window.hopfield.memories())[0].cells]));
  const inverse = net.census({ starts: 1000, seed: 1 }).find(({ match }) => match.kind === "inverse");
  await tile(page, `Inverse of H, ${(inverse.count / 10).toFixed(1)}%, energy -49.5`).press("Enter");
  assert.deepEqual(await cue(page), [...inverse.state]);
  await recognize(page);
  await tile(page, /Inverse of H, .*, Your recall$/).waitFor();
  assert.deepEqual(await violations(page), []);

  await press(page, "Letters");
  await press(page, "Store T");
  await tile(page, /^\d+\. T, /).waitFor();
  await press(page, "Forget all");
  await page.getByText("starts have nowhere to go").waitFor();
  assert.equal(await tiles(page).count(), 0);
});

test("the figure has a table, a picture and a CSV with one row a start", async () => {
  const page = await open("#lens=starts");
  await press(page, "Try 1,000 starts");
  await summary(page, /from 1,000 random starts/);
  await fromFigureMenu(page, "Table of Where starts end");
  assert.equal(await page.getByRole("table").getByRole("row").count(), 1 + (await tiles(page).count()));
  const saved = async (entry) => (await Promise.all([page.waitForEvent("download"), fromFigureMenu(page, entry)]))[0];
  const csv = readFileSync(await (await saved("CSV of Where starts end")).path(), "utf8");
  const rows = csv.trim().split("\r\n");
  assert.equal(rows.length, 1001);
  assert.match(rows[1000], /^1000,1000,\d+,fixed-point,[12],Memory,[HT],,[-\d.]+,[01]{100},[01]{100}$/);
  assert.equal((await saved("PNG of Where starts end")).suggestedFilename(), "where-starts-end.png");
});

test("on a phone each kind of start works, or says why not", async () => {
  const page = await open("#preset=classic&memories=H&lens=starts", screens.phone);
  await choose(page, "Kind of start", "Noisy memories");
  await press(page, "Try 1,000 starts");
  await tile(page, /^1\. H, .*radius 45 cells/).waitFor();
  await press(page, "The basin of each memory");
  await page.getByRole("cell", { name: "45 cells" }).waitFor();
  await choose(page, "Kind of start", "All states");
  await page.getByText("All states can be tried for up to 20 neurons, not 100.").waitFor();
  assert.ok(await button(page, "Try starts").isDisabled());
  await choose(page, "Kind of start", "Your cues");
  await page.getByText("There are no cues to start from.").waitFor();
});

test("custom weights have minima, in the lens and in Every attractor", async () => {
  const network = "#size=2x1&rule=custom&weights=0,1,1,0";
  const page = await open(`${network}&lens=starts`);
  await choose(page, "Kind of start", "All states");
  await press(page, "Try 4 starts");
  await summary(page, /^2 ends from all 4 states: 100% minima/);

  const list = await open(`${network}&view=state-space&stateSpace.mode=attractors`);
  await statusMatching(list, /^2 fixed points and 0 cycles among 4 states\.$/);
  assert.equal(await list.getByRole("img", { name: /^Minimum/ }).count(), 2);
  await choose(list, "Update order", "All at once");
  await statusMatching(list, /^2 fixed points and 1 cycle /);
});

test("a long census can be cancelled, and keeps what it has counted", async () => {
  const page = await open("#preset=megapixel&rule=hebb&lens=starts");
  await press(page, "Try 1,000 starts");
  await tiles(page).first().waitFor();
  await press(page, "Cancel");
  await page.getByText(/ends? from \d+ of 1,000 random starts\. Shares are estimates/).waitFor();
});
