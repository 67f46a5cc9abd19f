import type { Engine, QueueStatus, View } from "@erstwhile/core";
import { Command } from "commander";
import pluralize from "pluralize";
import { databaseOption, dataOption, groupsOption, ontologyOption, storeOption } from "../options.ts";
import { printJson } from "../print-json.ts";
import type { ReadFlags } from "../read-groups.ts";

interface GroupReport extends Omit<QueueStatus, "notice"> {
  readonly group: string;
  readonly entities: number;
  /** Those that hold now. */
  readonly facts: number;
  readonly episodes: number;
}

export const statusCommand: Command = new Command("status")
  .description("show what each group holds, and how its queue stands; the server may keep running")
  .addOption(groupsOption("a group to show; repeat it for more (default: all)"))
  .option("--json", "print JSON")
  .addOption(dataOption())
  .addOption(ontologyOption())
  .addOption(storeOption())
  .addOption(databaseOption())
  .action(run);

async function run(flags: ReadFlags): Promise<void> {
  const { printable, readGroups } = await import("../read-groups.ts");
  const { isServed } = await import("../lock-folder.ts");
  await readGroups(flags, {}, async ({ engine }, views) => {
    const groups = await Promise.all(views.map((view) => reportOf(engine, view)));
    // Only a data folder tells whether a server has it.
    const serving = flags.store === "sqlite" ? isServed(flags.data) : null;
    if (flags.json) return printJson({ serving, groups });
    if (serving !== null) console.log(`${serving ? "A" : "No"} server is running on this data folder.`);
    if (groups.length === 0) console.log("There are no groups yet.");
    for (const report of groups) console.log(printable(lineOf(report)));
  });
}

async function reportOf({ graph, ingestion }: Engine, view: View): Promise<GroupReport> {
  const request = [{ view, first: 0 }];
  const pages = await Promise.all([graph.entities(request), graph.facts(request), graph.episodes(request)]);
  const [entities = 0, facts = 0, episodes = 0] = await Promise.all(pages.map(([page]) => page?.count()));
  // The notice would be about this process, which has no model.
  const { notice: _notice, ...queue } = await ingestion.status(view.group);
  return { group: view.group, entities, facts, episodes, ...queue };
}

function lineOf(report: GroupReport): string {
  const { group, entities, facts, episodes, pendingEpisodes, episodesAwaitingModel, failedEpisodes } = report;
  const sizes = Object.entries({ entity: entities, "current fact": facts, episode: episodes });
  const queue = Object.entries({
    pending: pendingEpisodes,
    "awaiting a model": episodesAwaitingModel,
    failed: failedEpisodes,
  });
  const waiting = queue.flatMap(([state, count]) => (count > 0 ? [`${count} ${state}`] : [])).join(", ");
  return `${group}: ${sizes.map(([noun, count]) => pluralize(noun, count, true)).join(", ")}${waiting && ` (${waiting})`}`;
}
