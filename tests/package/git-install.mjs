// Builds the committed tree from nothing, which takes minutes: run it by hand with `node --test`.
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { checkInstall, root, scratchFolder } from "./installed.mjs";

test("the package installs from a git URL, serves the page and recalls a letter", async (t) => {
  await checkInstall(t, scratchFolder(t), `git+${pathToFileURL(root.slice(0, -1))}`);
});
