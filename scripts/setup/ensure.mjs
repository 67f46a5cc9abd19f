import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fingerprint } from "./fingerprint.mjs";
import { withLock } from "./with-lock.mjs";

/** @import { Step } from "./steps.mjs" */

/**
 * Runs, in order, the steps that are out of date, and exits if one fails. All progress goes to stderr, so that a
 * command's stdout can be piped on its first run too.
 * @param {string} root
 * @param {readonly Step[]} steps
 * @returns {Promise<void>}
 */
export async function ensure(root, steps) {
  const records = join(root, ".cache", "setup");
  /** @type {(step: Step) => boolean} */
  const isCurrent = ({ name, inputs, outputs }) =>
    [join(records, name), ...outputs.map((output) => join(root, output))].every((path) => existsSync(path)) &&
    readFileSync(join(records, name), "utf8") === fingerprint(root, inputs);
  if (steps.every(isCurrent)) return;

  try {
    await withLock(join(records, "lock"), async () => {
      for (const step of steps) {
        if (isCurrent(step)) continue;
        // Taken first, so that an edit made during the step makes it run again.
        const inputs = fingerprint(root, step.inputs);
        rmSync(join(records, step.name), { force: true });
        await run(root, step);
        writeFileSync(join(records, step.name), inputs);
      }
    });
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}

/**
 * @param {string} root
 * @param {Step} step
 * @returns {Promise<void>}
 */
async function run(root, { label, command }) {
  console.error(`${label}…`);
  // The caller's NODE_ENV is meant for the server; here it would drop the build tools or make a development build.
  // CI keeps the tools from asking questions.
  const env = { ...process.env, NODE_ENV: undefined, CI: "true", NEXT_TELEMETRY_DISABLED: "1" };
  const child = spawn(command, { cwd: root, env, shell: true, stdio: ["ignore", process.stderr, process.stderr] });
  // Exiting now would free the lock while the step still writes. Ctrl-C reaches the step too, and ends it at once.
  let stopped = false;
  const stop = () => {
    stopped = true;
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
  const [status] = await once(child, "exit");
  process.off("SIGINT", stop).off("SIGTERM", stop);
  if (stopped) throw new Error(`${label} was interrupted.`);
  if (status !== 0) throw new Error(`${label} failed. The command was: ${command}`);
}
