// The lists of rules that cannot be made from the table.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../dist/hopfield.mjs";

const names = (await load()).rules().map(({ name }) => name);
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("the type Rule names exactly the table's rules", () => {
  const [union] = read("web/module/networks/types.ts").match(/^export type Rule =[^;]*/m);
  assert.deepEqual(union.match(/(?<=")\w+(?=")/g).toSorted(), names.toSorted());
});

for (const page of ["docs/models.md", "docs/javascript.md"]) {
  test(`${page} names every rule`, () => {
    const text = read(page);
    assert.deepEqual(
      names.filter((name) => !text.includes(`\`${name}\``)),
      [],
    );
  });
}
