import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

test("the compiler checks definitions and typed inputs", () => {
  const command = [path("../../../node_modules/typescript/bin/tsc"), "--project", path("fixtures")];
  expect(spawnSync(process.execPath, command, { encoding: "utf8" })).toMatchObject({ status: 0, stdout: "" });
});
