import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { onStopSignal, runScript } from "./run-script.ts";
import { startNeo4j } from "./server.ts";

const USAGE = `Usage: npm run neo4j -- [options]

Runs Neo4j Community on 127.0.0.1, with no password, until it is interrupted.

  --port <number>  the Bolt port; 0 picks a free one (default: 7687)
  --data <folder>  where the data is kept (default: .erstwhile/neo4j)
  --heap <size>    the most memory for Java's heap (default: 1g)`;

await runScript(async (): Promise<void> => {
  const { port, data, heap, help } = parseArgs({
    options: {
      port: { type: "string", default: "7687" },
      data: { type: "string", default: join(".erstwhile", "neo4j") },
      heap: { type: "string", default: "1g" },
      help: { type: "boolean", short: "h" },
    },
  }).values;
  if (help) return console.log(USAGE);
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new Error("Give --port a number from 0 to 65535.");
  if (!/^\d+[mg]$/i.test(heap)) throw new Error("Give --heap a size such as 512m or 4g.");
  if (data === "") throw new Error("Give --data a folder.");

  // npm runs scripts in the top folder, but relative paths are meant from where the user stood.
  const server = await startNeo4j({ port: Number(port), data: resolve(process.env.INIT_CWD ?? "", data), heap });
  let asked = false;
  onStopSignal((): void => {
    asked = true;
    void server.stop();
  });
  console.log(`Neo4j is ready. Use it with --store ${server.uri}`);
  const output = await server.ended();
  if (!asked) throw new Error(`Neo4j stopped.\n${output}`);
});
