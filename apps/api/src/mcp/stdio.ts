import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { createServer, type ServerSession } from "./server.ts";

/** Serves one client until it closes the input or sends a signal. Calls under way are answered first. */
export async function serveStdio(session: ServerSession): Promise<void> {
  const calls = new Set<Promise<unknown>>();
  const server = createServer(session, calls);
  server.onerror = (error): void => console.error(`MCP: ${error.message}`);
  const ended = Promise.race([
    once(process.stdin, "end"),
    new Promise((resolve): void => {
      server.onclose = (): void => resolve(undefined);
      for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
    }),
  ]);
  await server.connect(new StdioServerTransport());
  await ended;
  // A message that has been read reaches its tool, and an answer the output, within a turn.
  await setImmediate();
  await Promise.all(calls);
  await setImmediate();
  await server.close();
  process.stdin.destroy();
}
