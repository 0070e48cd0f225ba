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

/** Each `js` block that loads the module, with the `text` block straight after it. Without one it must print nothing. */
function examplesIn(text) {
  return [...text.matchAll(/^```js\n(.*?)^```\n(?:\n```text\n(.*?)^```)?/gms)]
    .map(([, code, shown = ""]) => ({ code, shown }))
    .filter(({ code }) => code.includes("hopfield.mjs"));
}

function output(code) {
  // In a terminal the test runner would have console.log colour its values.
  const options = { cwd: root, encoding: "utf8", env: { ...process.env, FORCE_COLOR: "0" } };
  return execFileSync(process.execPath, ["--input-type=module", "--eval", code], options).replaceAll("\r\n", "\n");
}

for (const page of globSync(["README.md", "docs/*.md"], { cwd: root })) {
  const path = join(root, page);
  for (const [index, { code, shown }] of examplesIn(read(path)).entries()) {
    test(`${page}: example ${index + 1} prints the output shown`, () => {
      assert.doesNotMatch(code, /console\.log.*; *\/\//, "Show the output in a text block, where it is checked.");
      const printed = output(code);
      assert.doesNotMatch(printed, /undefined|NaN/);
      assert.equal(printed.trimEnd(), shown.trimEnd());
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
