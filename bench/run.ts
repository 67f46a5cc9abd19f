// `npm run bench`. docs/speed.md describes the method.
import { availableParallelism, totalmem } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { runScript } from "../scripts/neo4j/run-script.ts";
import { ensure } from "../scripts/setup/ensure.mjs";
import { root } from "../scripts/setup/root.mjs";
import { buildServer } from "../scripts/setup/steps.mjs";
import { Bench, type Settings } from "./speed/bench.ts";
import { generated } from "./speed/data/generated.ts";
import { readIcews } from "./speed/data/icews.ts";
import { Results } from "./speed/report/results.ts";
import { tablesOf } from "./speed/report/tables.ts";
import { busy, memory, reads } from "./speed/scenarios/reads.ts";
import { groups, search } from "./speed/scenarios/search.ts";
import { wide } from "./speed/scenarios/wide.ts";
import { cost, episodes, writes } from "./speed/scenarios/writes.ts";
import type { Side } from "./speed/sides/contender.ts";

const SCENARIOS = new Map(Object.entries({ search, groups, episodes, cost, writes, reads, memory, busy, wide }));
const ONLY_GENERATED = ["episodes", "cost", "wide"];

const USAGE = `Usage: npm run bench -- <scenario…> [options]

Scenarios: ${[...SCENARIOS.keys()].join(", ")}. \`report\` only prints the tables.

  --store <name>     sqlite, neo4j or none; repeat it for both (default: sqlite)
  --peer             also measure Graphiti
  --facts <number>   in the large group, a multiple of 1000 (default: 100000)
  --groups <number>  of 100 facts each, for \`groups\` (default: 1000)
  --icews <file>     ICEWS18's events.tsv.gz, in place of generated data
  --seconds <number> for the samples of one measure (default: 10)
  --local-embedder   the default embedding model, for \`wide\`
  --profile <folder> where each server writes a CPU profile as it stops
  --work <folder>    where loaded data is kept (default: .erstwhile/bench)
  --out <file>       where results are appended (default: results.jsonl in --work)`;

await runScript(async (): Promise<void> => {
  const { values: flags, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      store: { type: "string", multiple: true, default: ["sqlite"] },
      peer: { type: "boolean" },
      facts: { type: "string", default: "100000" },
      groups: { type: "string", default: "1000" },
      icews: { type: "string" },
      seconds: { type: "string", default: "10" },
      "local-embedder": { type: "boolean", default: false },
      profile: { type: "string" },
      work: { type: "string", default: join(root, ".erstwhile", "bench") },
      out: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (flags.help || positionals.length === 0) return console.log(USAGE);
  const names = positionals.filter((name) => name !== "report");
  for (const name of names) {
    if (!SCENARIOS.has(name)) throw new Error(`There is no scenario "${name}".\n\n${USAGE}`);
    if (flags.icews && ONLY_GENERATED.includes(name)) throw new Error(`${name} needs generated data. Drop --icews.`);
  }
  const stores = flags.store.filter((store) => store !== "none");
  if (stores.some((store) => store !== "sqlite" && store !== "neo4j"))
    throw new Error("Give --store sqlite, neo4j or none.");
  if (!/^[1-9]\d*000$/.test(flags.facts)) throw new Error("Give --facts a multiple of 1000.");
  if (!/^[1-9]\d*$/.test(flags.groups)) throw new Error("Give --groups a whole number above 0.");
  if (!(Number(flags.seconds) > 0)) throw new Error("Give --seconds a number above 0.");

  // npm runs scripts in the top folder, but relative paths are meant from where the user stood.
  const path = (given: string): string => resolve(process.env.INIT_CWD ?? "", given);
  const settings: Settings = {
    source: flags.icews ? await readIcews(path(flags.icews)) : generated,
    facts: Number(flags.facts),
    groups: Number(flags.groups),
    seconds: Number(flags.seconds),
    work: path(flags.work),
    localEmbedder: flags["local-embedder"],
    profiles: flags.profile && path(flags.profile),
  };
  const results = new Results(path(flags.out ?? join(flags.work, "results.jsonl")));
  if (names.length > 0 && stores.length > 0) await ensure(root, [buildServer]);
  console.error(`${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`);

  // One side at a time, so that each has the whole machine.
  for (const side of [...stores, ...(flags.peer ? ["graphiti"] : [])] as Side[]) {
    const bench = new Bench(side, settings, results);
    // A run that was cut short has left its scratch files.
    await bench.close();
    for (const name of names) {
      const start = performance.now();
      await SCENARIOS.get(name)?.(bench).catch((error: Error): void => {
        console.error(`${side}: ${name} failed: ${error.message}`);
        process.exitCode = 1;
      });
      console.error(`${side}: ${name} took ${Math.round((performance.now() - start) / 1000)} s`);
    }
    await bench.close();
  }
  console.log(tablesOf(results.latest()));
});
// A side that failed to start leaves its scripted model listening.
process.stdout.write("", () => process.exit());
