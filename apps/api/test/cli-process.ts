// Runs the built CLI as a real process, in a scratch folder. It is on SQLite unless given `storeFlags`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";
import { ensure } from "../../../scripts/setup/ensure.mjs";
import { root } from "../../../scripts/setup/root.mjs";
import { buildServer } from "../../../scripts/setup/steps.mjs";

await ensure(root, [buildServer]);
export const CLI = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));

const cleanUps: (() => unknown)[] = [];
afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "erstwhile-"));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function launch(args: string[], { cwd = scratchFolder(), env = {}, input = "", under = [] } = {}) {
  const [program, ...rest] = [...under, process.execPath, CLI, ...args];
  const child = spawn(program, rest, {
    cwd,
    env: {
      ...process.env,
      OPENAI_API_KEY: undefined,
      OPENAI_BASE_URL: undefined,
      ERSTWHILE_STORE: undefined,
      ERSTWHILE_EMBEDDER: "none",
      ...env,
    },
  });
  child.stdin.end(input);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const exited = once(child, "close").then(([status]) => ({ status, ...output }));
  const stop = (signal: NodeJS.Signals = "SIGTERM") => {
    child.kill(signal);
    return exited;
  };
  cleanUps.push(() => stop("SIGKILL"));
  return { child, output, exited, stop };
}

export function runCli(...args: Parameters<typeof launch>) {
  return launch(...args).exited;
}

export async function serve(flags: string[] = [], options: Parameters<typeof launch>[1] = {}) {
  const { child, output, exited, stop } = launch(["serve", "--port", "0", ...flags], options);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", () => {
      const found = /(http:\S+)\/graphql/.exec(output.stdout)?.[1];
      if (found) resolve(found);
    });
    exited.then(({ stderr }) => reject(new Error(`The server did not start.\n${stderr}`)));
  });
  const post = (body: string, headers = {}) =>
    fetch(`${url}/graphql`, { method: "POST", headers: { "content-type": "application/json", ...headers }, body });
  const query = async (query: string, variables = {}) => {
    const { data, errors } = await (await post(JSON.stringify({ query, variables }))).json();
    if (errors) throw new Error(JSON.stringify(errors));
    return data;
  };
  return { url, stop, post, query };
}
