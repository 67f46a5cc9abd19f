import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { fingerprint } from "../setup/fingerprint.mjs";
import { withLock } from "../setup/with-lock.mjs";

const REQUIREMENTS = "requirements.txt";

/** For any process that imports Graphiti. It reports to nobody, and leaves no bytecode in the checkout. */
export const PYTHON_ENVIRONMENT = { GRAPHITI_TELEMETRY_ENABLED: "false", PYTHONDONTWRITEBYTECODE: "1" } as const;

/** The path of a Python that has Graphiti and Pydantic, at their pinned versions. The first call installs them. */
export async function installPython(): Promise<string> {
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "erstwhile");
  const venv = join(cache, `python-${fingerprint(import.meta.dirname, [REQUIREMENTS]).slice(0, 12)}`);
  const python = join(venv, "bin", "python");
  // A venv cannot be moved into place, so a mark says that it is complete.
  const complete = join(venv, "complete");
  if (existsSync(complete)) return python;
  await withLock(join(cache, "python-lock"), async (): Promise<void> => {
    if (existsSync(complete)) return;
    console.error(`Installing Graphiti in ${venv}…`);
    await run("python3", ["-m", "venv", "--clear", venv]);
    await run(python, ["-m", "pip", "install", "--quiet", "--no-deps", "--requirement", REQUIREMENTS]);
    await writeFile(complete, "");
  });
  return python;
}

async function run(program: string, args: readonly string[]): Promise<void> {
  try {
    await promisify(execFile)(program, args, { cwd: import.meta.dirname });
  } catch (cause) {
    const needs = "It needs Python 3.11 or later. On Debian or Ubuntu: apt-get install python3 python3-venv";
    throw new Error(`Could not install Graphiti. ${needs}\n${(cause as Error).message}`, { cause });
  }
}
