// The built CLI, run as a user would run it.
import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { send } from "./http.ts";

const MAIN = join(import.meta.dirname, "../../../apps/api/dist/cli/main.js");

type Child = ChildProcessByStdio<null, Readable, Readable>;

export interface Answer<Value> {
  readonly ms: number;
  readonly bytes: number;
  /** Of the operation's first field. */
  readonly value: Value;
}

/** The caller's own keys and settings are left out, so that nothing reaches a real model or another store. */
function launch(
  args: readonly string[],
  environment: NodeJS.ProcessEnv = {},
  nodeFlags: readonly string[] = [],
): Child {
  const { PATH, HOME, XDG_CACHE_HOME, HF_ENDPOINT, NODE_EXTRA_CA_CERTS } = process.env;
  const env = { PATH, HOME, XDG_CACHE_HOME, HF_ENDPOINT, NODE_EXTRA_CA_CERTS, ...environment };
  const child = spawn(process.execPath, [...nodeFlags, MAIN, ...args], { env, stdio: ["ignore", "pipe", "pipe"] });
  const takeDown = (): boolean => child.kill();
  process.once("exit", takeDown);
  return child.once("close", () => process.off("exit", takeDown));
}

export async function runCli(args: readonly string[]): Promise<void> {
  const child = launch(args);
  child.stdout.resume();
  const [errors, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  if (status !== 0) throw new Error(`erstwhile ${args[0]} failed: ${errors.slice(-500)}`);
}

export class Server {
  readonly url: string;
  readonly #child: Child;
  readonly #closed: Promise<unknown>;

  private constructor(url: string, child: Child) {
    this.url = url;
    this.#child = child;
    this.#closed = once(child, "close");
  }

  /** `profiles` is a folder for a CPU profile, which is written when the server stops. */
  static async start(flags: readonly string[], environment: NodeJS.ProcessEnv, profiles?: string): Promise<Server> {
    const nodeFlags = profiles ? ["--cpu-prof", `--cpu-prof-dir=${profiles}`] : [];
    const child = launch(["serve", "--port", "0", ...flags], environment, nodeFlags);
    child.stderr.pipe(process.stderr);
    for await (const line of createInterface(child.stdout)) {
      const url = /(http:\S+)\/graphql/.exec(line)?.[1];
      if (!url) continue;
      child.stdout.resume();
      return new Server(url, child);
    }
    throw new Error("The server did not start.");
  }

  async ask<Value>(query: string, variables: object = {}): Promise<Answer<Value>> {
    const { ms, text } = await send(`${this.url}/graphql`, { query, variables });
    const { data, errors } = JSON.parse(text);
    if (errors) throw new Error(`${errors[0].message} In: ${query.slice(0, 200)}`);
    const [value] = Object.values(data);
    if (value === null) throw new Error(`Nothing was found by: ${query.slice(0, 200)}`);
    return { ms, bytes: text.length, value: value as Value };
  }

  /** The most resident memory that it has had. It needs Linux. */
  async peakMegabytes(): Promise<number> {
    const status = await readFile(`/proc/${this.#child.pid}/status`, "utf8");
    return (Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) * 1024) / 1e6;
  }

  async stop(): Promise<void> {
    this.#child.kill();
    await this.#closed;
  }
}
