import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root, run, scratchFolder } from "./installed.mjs";

function buildConsumer(folder, option) {
  run(folder, "cmake", "-S", join(root, "tests/package/consumer"), "-B", "build", "-G", "Ninja", option);
  run(folder, "cmake", "--build", "build");
  return run(folder, "build/recall_letter").trim();
}

test("a C++ project finds the installed hopfield::core", (t) => {
  const folder = scratchFolder(t);
  run(root, "cmake", "--preset", "native");
  run(root, "cmake", "--build", "build/native", "--target", "hopfield_core");
  run(root, "cmake", "--install", "build/native", "--prefix", join(folder, "prefix"));
  assert.equal(buildConsumer(folder, `-DCMAKE_PREFIX_PATH=${join(folder, "prefix")}`), "Recalled T");
});

test("a C++ project fetches hopfield::core, and builds nothing else of ours", (t) => {
  const folder = scratchFolder(t);
  assert.equal(buildConsumer(folder, `-DHOPFIELD_SOURCE=${root}`), "Recalled T");
  assert.ok(existsSync(join(folder, "build/_deps/hopfield-build/core")));
  assert.ok(!existsSync(join(folder, "build/_deps/hopfield-build/web")));
});
