import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const read = (path) => readFileSync(path, "utf8");
const anchors = (text) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

for (const page of globSync(["README.md", "docs/*.md"], { cwd: root })) {
  const path = join(root, page);
  const examples = [...read(path).matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
  for (const [index, code] of examples.filter((example) => example.includes("hopfield.mjs")).entries()) {
    test(`${page}: example ${index + 1} runs and prints its result`, () => {
      const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", code], {
        cwd: root,
        encoding: "utf8",
      });
      assert.doesNotMatch(printed, /undefined|NaN/);
      assert.equal(printed !== "", code.includes("console.log"));
    });
  }

  test(`${page}: its links lead somewhere`, () => {
    const links = [...read(path).matchAll(/\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)/g)];
    const broken = links.filter(([, file, anchor]) => {
      const target = file ? join(dirname(path), file) : path;
      return !existsSync(target) || (anchor && !anchors(read(target)).includes(anchor));
    });
    assert.deepEqual(
      broken.map(([link]) => link),
      [],
    );
  });
}
