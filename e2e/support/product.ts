import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../../scripts/erstwhile.mjs", import.meta.url));

export interface Product {
  readonly url: string;
  /** Its data folder. */
  readonly data: string;
  ask<Data>(query: string, variables?: Record<string, unknown>): Promise<Data>;
  stop(): Promise<void>;
}

/**
 * The built server, on a free port and with no model, unless `environment` names one. Its data folder is its own, and
 * starts as a copy of `from` if that is given.
 */
export async function startProduct(
  ontology: string | null,
  environment: NodeJS.ProcessEnv = {},
  from?: string,
): Promise<Product> {
  const data = await mkdtemp(join(tmpdir(), "erstwhile-e2e-"));
  if (from) await cp(from, data, { recursive: true });
  const flags = [
    "--port",
    "0",
    "--data",
    data,
    "--embedder",
    "none",
    ...(ontology === null ? [] : ["--ontology", ontology]),
  ];
  const inherited = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(OPENAI|ERSTWHILE)_/.test(name)),
  );
  const env = { ...inherited, ...environment };
  const server = spawn(process.execPath, [CLI, "serve", ...flags], { env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(server, "exit");

  async function stop(): Promise<void> {
    server.kill();
    await exited;
    await rm(data, { recursive: true });
  }

  for await (const line of createInterface({ input: server.stdout })) {
    const url = /Console\s+(http\S+)\/$/.exec(line)?.[1];
    if (url) return { url, data, ask: (query, variables) => ask(url, query, variables), stop };
  }
  await stop();
  throw new Error("The server stopped before it was ready.");
}

async function ask<Data>(url: string, query: string, variables: unknown): Promise<Data> {
  const response = await fetch(`${url}/graphql`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ query, variables }),
  });
  const { data, errors } = await response.json();
  if (errors) throw new Error(JSON.stringify(errors));
  return data;
}
