import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { checkInstall, root, run, scratchFolder } from "./installed.mjs";

test("the packed package installs elsewhere, serves the page and recalls a letter", async (t) => {
  const folder = scratchFolder(t);
  // dist/ is already built.
  const [{ filename, files }] = Object.values(
    JSON.parse(run(root, "npm", "pack", "--ignore-scripts", "--json", "--pack-destination", folder)),
  );
  const outside = files.map(({ path }) => path).filter((path) => !path.startsWith("dist/"));
  assert.deepEqual(
    outside.filter((path) => !["LICENSE", "README.md", "package.json"].includes(path)),
    [],
  );
  await checkInstall(t, folder, join(folder, filename));
});
