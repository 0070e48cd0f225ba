// What a user of the npm package does, in a folder outside the checkout.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { recognize } from "../browser/actions.mjs";
import { launchChromium, openPage } from "../browser/chromium.mjs";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export function run(folder, command, ...args) {
  return execFileSync(command, args, { cwd: folder, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 26 });
}

export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "hopfield-package-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const recallLetter = `
import { load } from "hopfield-playground";
const cells = (rows: string) => [...rows.replaceAll(" ", "")].map((cell) => (cell === "#" ? 1 : -1));
const net = (await load()).network({ width: 5, height: 5, rule: "hebb" });
net.store(cells("#...# #...# ##### #...# #...#"), "H");
net.store(cells("##### ..#.. ..#.. ..#.. ..#.."), "T");
console.log(JSON.stringify(net.recall(cells("##.## ..#.. ..#.# ..#.. .....")).match?.index));
`;

export async function checkInstall(t, folder, source) {
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  run(folder, "npm", "install", "--no-audit", "--no-fund", source);

  writeFileSync(join(folder, "recall.ts"), recallLetter);
  run(
    folder,
    join(root, "node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "recall.ts",
  );
  assert.equal(run(folder, "node", "recall.js").trim(), "1");
  for (const file of ["embed.js", "hopfield-offline.html", "example.html", "THIRD_PARTY_NOTICES.txt"]) {
    assert.ok(existsSync(join(folder, "node_modules/hopfield-playground/dist", file)), file);
  }

  const server = spawn(join(folder, "node_modules/.bin/hopfield-playground"), ["--port", "0"]);
  t.after(() => server.kill());
  const [greeting] = await once(server.stdout, "data");
  const [url] = String(greeting).match(/http:\/\/127\.0\.0\.1:\d+\//);
  assert.equal((await fetch(`${url}..%2Fpackage.json`)).status, 404);
  const browser = await launchChromium();
  t.after(() => browser.close());
  assert.match((await recognize(await openPage(browser, url))).verdict, /Recalled H/);
}
