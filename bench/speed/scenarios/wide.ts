// Every feature through its interface, at two sizes. Each size has a new group, since the features change and erase it.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Bench } from "../bench.ts";
import { csvOf } from "../data/csv.ts";
import { type Dataset, datasetOf, groupOf } from "../data/data.ts";
import type { Job, Measure } from "../report/results.ts";
import { repeat, timed, timingOf } from "../sample.ts";
import { Erstwhile } from "../sides/erstwhile.ts";
import { send } from "../sides/http.ts";
import { runCli } from "../sides/server.ts";
import { upload } from "../sides/upload.ts";
import { timeReads, timeWrites } from "./features.ts";

/** Records the median of `times` turns of `work`, or why it failed. */
export type Time = (
  feature: Measure,
  job: Job,
  work: (turn: number) => Promise<unknown>,
  times?: number,
) => Promise<void>;

const WARM_UP_FACTS = 500;

export async function wide(shared: Bench): Promise<void> {
  if (shared.side === "graphiti") return;
  const { source, facts } = shared.settings;
  const bench = shared.apart();
  try {
    // A cold Java would slow the small size, and so hide growth.
    if (bench.side === "neo4j") await tour(bench, datasetOf(source, WARM_UP_FACTS), false);
    for (const size of [facts / 10, facts]) await tour(bench, datasetOf(source, size), true);
  } finally {
    await bench.close();
  }
}

async function tour(bench: Bench, dataset: Dataset, recorded: boolean): Promise<void> {
  const time: Time = async (feature, job, work, times = 1) => {
    const figures = await repeat({ seconds: 1, least: Math.min(times, 3), most: times }, (turn) =>
      timed(() => work(turn)),
    ).then(
      (all) => ({ value: timingOf(all).p50, samples: all.length }),
      (error: Error) => ({ error: error.message }),
    );
    if ("error" in figures) process.exitCode = 1;
    if (recorded || "error" in figures) bench.record(feature, dataset, { ...figures, job });
  };
  const [group, folder] = [groupOf(dataset), join(bench.scratch, dataset.name)];
  await mkdir(folder, { recursive: true });
  const flags = await bench.flags(folder);
  const { localEmbedder, profiles } = bench.settings;
  const start = (): Promise<Erstwhile> => Erstwhile.start({ flags, localEmbedder, profiles });
  const cli = (...args: string[]): Promise<void> => runCli([...args, ...flags]);
  const storeFlags = await bench.storeFlags(folder);
  const [backup, file, csv] = [join(folder, "backup.jsonl"), join(folder, "facts.csv"), csvOf(dataset)];

  let ours = await start();
  try {
    await time("GraphQL: add and embed the facts", "linear", () => bench.load(ours, dataset, false));
    await ours.close();
    await time("Process: start", "fixed", async () => {
      ours = await start();
    });
    await timeReads(ours, dataset, time);
    await time("REST: export CSV", "linear", () => send(`${ours.server.url}/files/export?group=${group}&format=csv`));
    await time("CLI: status", "fixed", () => cli("status", "--group", group));
    await time("CLI: search, which builds an index", "linear", () => cli("search", "engineer", "--group", group));
    await time("CLI: export GraphML", "linear", () =>
      cli("export", "--group", group, "-o", join(folder, "out.graphml")),
    );
    await time("CLI: back up", "linear", () => runCli(["export", "--group", group, "-o", backup, ...storeFlags]));
    await timeWrites(ours, dataset, time);
    await time("REST: import CSV", "linear", () => upload(ours.server, `${group}_http`, csv));
    await ours.settle(`${group}_http`);
    const megabytes = await ours.server.peakMegabytes();
    if (recorded) bench.record("Process: most memory, in MB", dataset, { value: megabytes, job: "linear" });
  } finally {
    await ours.close();
  }

  await writeFile(file, csv);
  const rejects = join(folder, "rejects.csv");
  await time("CLI: import CSV", "linear", () => cli("import", file, "--group", `${group}_cli`, "--rejects", rejects));
  // An erased group keeps its receipt, so the backup needs another store.
  const empty = bench.apart();
  if (recorded) {
    const target = await empty.storeFlags(join(empty.scratch, "restored"));
    await time("CLI: restore", "linear", () => runCli(["restore", backup, ...target]));
  }
  await empty.close();
  const renamed = join(folder, "renamed.json");
  await writeFile(renamed, JSON.stringify(dataset.source.ontology).replace("ADVISES", "MENTORS"));
  const migrate = ["ontology", "migrate", "--apply", "--group", `${group}_cli`, "--rename-relation"];
  await time("CLI: migrate to a renamed relation", "linear", () =>
    runCli([...migrate, "ADVISES=MENTORS", "--ontology", renamed, ...storeFlags]),
  );
  // The next size shares this database, and its server would refuse a group with another ontology.
  if (bench.side === "neo4j" && dataset.size !== bench.settings.facts) await cli(...migrate, "MENTORS=ADVISES");
}
