import { mkdirSync, readdirSync, readFileSync, readlinkSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { runCli, scratchFolder, serve } from "./cli-process.ts";

const data = scratchFolder();
let whole: string;

beforeAll(async () => {
  await serve(["--data", data]);
  whole = (await runCli(["export", "--data", data])).stdout;
});

test("a running server's data goes to a private file, and from standard input to another store", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "old.jsonl"), "yesterday");
  symlinkSync("old.jsonl", join(cwd, "latest"));
  const exported = await runCli(["export", "--data", data, "--group", "demo", "-o", "latest"], { cwd });
  expect(exported).toEqual({ status: 0, stdout: "", stderr: expect.stringMatching(/^Exported \d+ rows of 1 group\./) });
  expect(readlinkSync(join(cwd, "latest"))).toBe("old.jsonl");
  expect(readFileSync(join(cwd, "old.jsonl"), "utf8")).toBe(whole);
  expect(statSync(join(cwd, "old.jsonl")).mode & 0o777).toBe(0o600);

  expect(await runCli(["restore", "-"], { cwd, input: whole })).toMatchObject({ status: 0 });
  expect((await runCli(["export"], { cwd })).stdout).toBe(whole);
  const again = await runCli(["restore", "latest", "--skip-existing"], { cwd });
  expect(again).toMatchObject({ status: 0, stderr: expect.stringContaining('Skipped "demo"') });
});

test.each([
  ["export -o backups/last.jsonl", /store has no data/],
  ["export -o backups", /Cannot write backups/],
  ["export -o missing/last.jsonl", /Cannot write missing/],
  ["restore missing.jsonl", /Cannot read missing\.jsonl/],
  ["restore backups/last.jsonl", /Line 1 is not JSON/],
])("%s fails in words, and the last backup stays", async (line, message) => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "backups"));
  writeFileSync(join(cwd, "backups/last.jsonl"), "yesterday\n");
  const { status, stderr } = await runCli(line.split(" "), { cwd });
  expect(status).toBe(1);
  expect(stderr).toMatch(message);
  expect(stderr).not.toContain("    at ");
  expect(readdirSync(join(cwd, "backups"))).toEqual(["last.jsonl"]);
  expect(readFileSync(join(cwd, "backups/last.jsonl"), "utf8")).toBe("yesterday\n");
});
