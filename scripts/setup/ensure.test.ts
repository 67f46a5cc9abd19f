import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";

const BUILD = `
  const fs = require("node:fs");
  fs.appendFileSync("log", "(");
  console.log("progress");
  if (fs.readFileSync("src/a.ts", "utf8") === "broken") process.exit(2);
  setTimeout(() => { fs.writeFileSync("built", ""); fs.appendFileSync("log", ")"); }, 200);`;
const STEP = { name: "build", label: "Building", command: "node build.cjs", inputs: ["src"], outputs: ["built"] };

function checkout() {
  const root = mkdtempSync(join(tmpdir(), "erstwhile-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path, content) => writeFileSync(join(root, path), content);
  mkdirSync(join(root, "src"));
  write("src/a.ts", "one");
  write("build.cjs", BUILD);
  write(
    "start.mjs",
    `import { ensure } from ${JSON.stringify(new URL("ensure.mjs", import.meta.url))};
    await ensure(process.cwd(), [${JSON.stringify(STEP)}]);`,
  );
  const start = () => promisify(execFile)(process.execPath, ["start.mjs"], { cwd: root });
  return { root, write, start, log: () => readFileSync(join(root, "log"), "utf8") };
}

test("a step runs again only when its input changes or its output is gone, and keeps off stdout", async () => {
  const { root, write, start, log } = checkout();
  expect(await start()).toEqual({ stdout: "", stderr: "Building…\nprogress\n" });
  write("src/a.ts", "one");
  write("src/a.test.ts", "a test");
  await start();
  expect(log()).toBe("()");
  write("src/a.ts", "two");
  await start();
  rmSync(join(root, "built"));
  await start();
  expect(log()).toBe("()()()");
});

test("starts at the same time build once", async () => {
  const { start, log } = checkout();
  await Promise.all([start(), start(), start(), start()]);
  expect(log()).toBe("()");
});

test("a failed step fails the start, and what it left is not trusted", async () => {
  const { write, start, log } = checkout();
  await start();
  write("src/a.ts", "broken");
  await expect(start()).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining("Building failed") });
  write("src/a.ts", "one");
  await start();
  expect(log()).toBe("()(()");
});

test("the lock of a process that has died is ignored", async () => {
  const { root, write, start } = checkout();
  const { stdout: pid } = await promisify(execFile)(process.execPath, ["-e", "process.stdout.write(''+process.pid)"]);
  mkdirSync(join(root, ".cache/setup/lock"), { recursive: true });
  write(`.cache/setup/lock/${pid}`, pid);
  expect((await start()).stderr).toBe("Building…\nprogress\n");
});
