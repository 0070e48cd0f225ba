import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** How each layer's headers, and those of the libraries that only some layers may use, are included. */
const headers = {
  platform: /^(platform\/|SDL|emscripten)/,
  ui: /^(ui\/|imgui)/,
  app: /^app\//,
  module: /^module\//,
  bridge: /^(bridge\/|nlohmann)/,
  clock: /^(chrono|ctime|time\.h)$/,
};
const allowed = {
  "web/platform": ["platform", "ui", "app", "bridge"],
  "web/ui": ["ui", "app"],
  "web/app": ["app", "bridge"],
  "web/module": ["module", "bridge"],
  "web/bridge": ["bridge"],
  core: [],
};

for (const [folder, layers] of Object.entries(allowed)) {
  test(`${folder} includes nothing from above it`, () => {
    const files = globSync(`${folder}/**/*.{cpp,hpp}`, { cwd: root });
    assert.ok(files.length > 0);
    const forbidden = Object.entries(headers).filter(([layer]) => !layers.includes(layer));
    const offences = files.flatMap((file) =>
      [...readFileSync(`${root}/${file}`, "utf8").matchAll(/^#include [<"](.+)[>"]/gm)]
        .filter(([, name]) => name.includes("..") || forbidden.some(([, pattern]) => pattern.test(name)))
        .map(([, name]) => `${file}: ${name}`),
    );
    assert.deepEqual(offences, []);
  });
}

test("nothing of ours includes ImGui's private header", () => {
  const files = globSync("{core,web,tests}/**/*.{cpp,hpp,h}", { cwd: root });
  assert.ok(files.length > 0);
  const offences = files.filter((file) =>
    /^\s*#\s*include.*imgui_internal\.h/m.test(readFileSync(`${root}/${file}`, "utf8")),
  );
  assert.deepEqual(offences, []);
});
