import { promisify } from "node:util";
import type { Exported } from "@erstwhile/core";
import { Command, Option } from "commander";
import pluralize from "pluralize";
import type { StoreFlags } from "../open-store.ts";
import { databaseOption, dataOption, groupsOption, ontologyOption, parsePath, storeOption } from "../options.ts";
import type { Write } from "../replace-file.ts";

interface Flags extends StoreFlags {
  readonly output: string;
  readonly format: "backup" | "csv" | "graphml";
  readonly group?: string[];
  readonly ontology?: string;
  readonly table?: string;
  readonly asOf?: string;
  readonly knownAt?: string;
  readonly validity?: string;
}

export const exportCommand: Command = new Command("export")
  .description("write a backup with all history, or a graph as CSV or GraphML; the server may keep running")
  .option("-o, --output <file>", "the file to write, or - for standard output", parsePath, "-")
  .addOption(
    new Option(
      "--format <format>",
      "a backup is JSON Lines for `restore` (default: by the output's extension)",
    ).choices(["backup", "csv", "graphml"]),
  )
  .addOption(groupsOption("a group; repeat it for a backup of several (default: all, or `default` for a graph)"))
  .optionsGroup("For CSV and GraphML:")
  .addOption(new Option("--table <table>", "what a CSV file holds (default: facts)").choices(["facts", "entities"]))
  .option("--as-of <date>", "the moment in the world (default: now)")
  .option("--known-at <date>", "the moment in the records (default: the latest)")
  .addOption(
    new Option("--validity <which>", "the facts, at --as-of (default: valid)").choices([
      "valid",
      "ended",
      "upcoming",
      "all",
    ]),
  )
  .addOption(ontologyOption())
  .optionsGroup("Options:")
  .addOption(dataOption())
  .addOption(storeOption())
  .addOption(databaseOption())
  .action(async (flags: Flags): Promise<void> => {
    const format = flags.format ?? /\.(csv|graphml)$/.exec(flags.output.toLowerCase())?.[1] ?? "backup";
    await (format === "backup" ? backUp(flags) : writeGraph({ ...flags, format })).catch(unlessCutOff);
  });

async function backUp(flags: Flags): Promise<void> {
  const { badInput, exportGroups } = await import("@erstwhile/core");
  const { openStore } = await import("../open-store.ts");
  if (flags.table ?? flags.asOf ?? flags.knownAt ?? flags.validity ?? flags.ontology)
    throw badInput("A backup has all of a group. For a part of it, give --format csv or --format graphml.");
  const store = await openStore(flags);
  try {
    const produce = (write: Write): Promise<Exported> => exportGroups(store, write, { groups: flags.group });
    const { groups, rows } = await writeTo(flags.output, produce);
    console.error(`Exported ${pluralize("row", rows, true)} of ${pluralize("group", groups.length, true)}.`);
  } finally {
    await store.close();
  }
}

async function writeGraph(flags: Flags): Promise<void> {
  const { badInput, exportGraph } = await import("@erstwhile/core");
  const { withEngine } = await import("../group-engine.ts");
  const { format, table, asOf, knownAt, validity, group: [group = "default", another] = [] } = flags;
  if (another !== undefined) throw badInput("CSV and GraphML hold one group.");
  await withEngine({ ...flags, group }, async (engine): Promise<void> => {
    const { text } = await exportGraph(engine, { group, format, table, asOf, knownAt, validity });
    await writeTo(flags.output, async (write): Promise<void> => {
      for await (const piece of text) await write(piece);
    });
  });
}

async function writeTo<Result>(output: string, produce: (write: Write) => Promise<Result>): Promise<Result> {
  if (output === "-") return produce(promisify(process.stdout.write.bind(process.stdout)) as Write);
  return (await import("../replace-file.ts")).replaceFile(output, produce);
}

/** The reader may stop early, as `head` does. */
function unlessCutOff(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE") throw error;
}
