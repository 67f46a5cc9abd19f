// Installs the package as a user does, with npm, in folders outside the checkout.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { root } from "../scripts/setup/root.mjs";

const environment = {
  // Nothing of the checkout's, or of the npm script that runs these tests, may help the package along.
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD|NODE_(ENV|PATH)|ERSTWHILE_|OPENAI_)/.test(name)),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(root))
    .join(delimiter),
  ERSTWHILE_EMBEDDER: "none",
  // Otherwise ONNX Runtime's install script downloads CUDA libraries.
  ONNXRUNTIME_NODE_INSTALL: "skip",
};
/** The name is not ours on the registry, so npx must never look for it there. */
const NPX = ["--offline", "--no-install", "erstwhile"];
export const INSTALL = ["install", "--prefer-offline", "--no-audit", "--no-fund"];

export async function run(cwd: string, program: string, args: string[], { env = {}, input = "" } = {}) {
  const running = promisify(execFile)(program, args, { cwd, env: { ...environment, ...env }, maxBuffer: 2 ** 26 });
  running.child.stdin.end(input);
  const { stdout } = await running.catch((error) => {
    throw Object.assign(error, { message: `${error.message}\n${error.stdout}` });
  });
  return stdout;
}

export function erstwhile(cwd: string, args: string[], env = {}) {
  return run(cwd, "npx", [...NPX, ...args], { env });
}

export async function install(folder: string, ...args: string[]) {
  mkdirSync(folder);
  // Without a manifest here, npm would install into any project above this folder.
  await run(folder, "npm", ["init", "--yes"]);
  await run(folder, "npm", [...INSTALL, ...args]);
}

/**
 * Commits the working tree to a new repository, and gives its URL. The console's build goes in too, with the record
 * of its inputs, since repeating it would take longer than all the rest. npm's clone installs and builds all else.
 */
export async function commitTo(folder: string) {
  const listed = await run(root, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  const sources = listed.split("\0").filter((path) => path !== "" && existsSync(join(root, path)));
  for (const path of [...sources, "apps/console/out", ".cache/setup/console"])
    cpSync(join(root, path), join(folder, path), { recursive: true });
  await run(folder, "git", ["init", "--quiet"]);
  await run(folder, "git", ["add", "--force", "."]);
  const settings = ["user.name=test", "user.email=test@example.com", "commit.gpgsign=false"];
  await run(folder, "git", [...settings.flatMap((each) => ["-c", each]), "commit", "--quiet", "--message", "Test"]);
  return `git+${pathToFileURL(folder)}`;
}

export function serve(cwd: string, ...flags: string[]) {
  return start(cwd, "npx", [...NPX, "serve", "--port", "0", ...flags]);
}

/** Starts a server that lasts until the test ends. */
export async function start(cwd: string, program: string, args: string[]) {
  // In a group of its own, since npm puts a shell between itself and the server.
  const child = spawn(program, args, { cwd, env: environment, detached: true });
  const closed = once(child, "close");
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        output += text;
        const found = /GraphQL +(http:\S+)\/graphql/.exec(output)?.[1];
        if (found) resolve(found);
      });
    }
    closed.then(() => reject(new Error(`The server did not start.\n${output}`)));
  });
  onTestFinished(async () => {
    process.kill(-child.pid, "SIGTERM");
    await closed;
  });
  const query = async (query: string, variables = {}) => {
    const headers = { "content-type": "application/json" };
    const body = JSON.stringify({ query, variables });
    const { data, errors } = await (await fetch(`${url}/graphql`, { method: "POST", headers, body })).json();
    if (errors) throw new Error(JSON.stringify(errors));
    return data;
  };
  return { url, query };
}
