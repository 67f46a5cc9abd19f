import type { Validity } from "@erstwhile/core";
import { Command, Option } from "commander";
import type { Edge, Node } from "../../graphiti/shapes.ts";
import { databaseOption, dataOption, groupsOption, ontologyOption, storeOption } from "../options.ts";
import { printJson } from "../print-json.ts";
import type { ReadFlags } from "../read-groups.ts";
import { type SearchFlags, searchOptions, searchSettingsOf } from "../search-flags.ts";

interface Flags extends ReadFlags, SearchFlags {
  readonly entities?: boolean;
  readonly first: number;
  readonly validity?: Lowercase<Validity>;
  readonly asOf?: string;
  readonly knownAt?: string;
}

export const searchCommand: Command = new Command("search")
  .description("search facts or entities; the server may keep running")
  .argument("<words...>", "a question, or some words")
  .addOption(groupsOption("a group to search; repeat it for more (default: all)"))
  .option("--entities", "search entities, not facts")
  .option("--first <n>", "how many results, at most", Number, 10)
  .option("--as-of <date>", "the moment in the world (default: now)")
  .option("--known-at <time>", "use only what had been recorded by then")
  .addOption(
    new Option("--validity <which>", "which facts count (default: valid, those that hold)")
      .choices(["valid", "ended", "upcoming", "all"] satisfies Lowercase<Validity>[])
      .conflicts("entities"),
  )
  .option("--json", "print JSON")
  .addOption(dataOption())
  .addOption(ontologyOption())
  .addOption(storeOption())
  .addOption(databaseOption())
  .action(run);
// Another model than the server's would start to replace its vectors, so none is assumed.
for (const option of searchOptions())
  searchCommand.addOption(option.name() === "embedder" ? option.default("none") : option);

async function run(words: readonly string[], flags: Flags): Promise<void> {
  const { parseMoment } = await import("@erstwhile/core");
  const { searchEdges, searchNodes } = await import("../../graphiti/reads.ts");
  const { printable, readGroups } = await import("../read-groups.ts");
  const [asOf, knownAt] = [flags.asOf, flags.knownAt].map((text) => (text === undefined ? null : parseMoment(text).at));
  const search = searchSettingsOf(flags, process.env);
  await readGroups({ ...flags, asOf, knownAt }, { search }, async (session, views) => {
    const validity = flags.validity?.toUpperCase() as Validity | undefined;
    const request = { views, query: words.join(" "), first: flags.first, validity };
    const hits = await (flags.entities ? searchNodes : searchEdges)(session, request);
    if (flags.json) return printJson({ [flags.entities ? "nodes" : "facts"]: hits });
    if (hits.length === 0) console.error("Nothing was found.");
    for (const hit of hits) console.log(printable(`${views.length > 1 ? `[${hit.group_id}] ` : ""}${lineOf(hit)}`));
  });
}

function lineOf(hit: Edge | Node): string {
  if ("labels" in hit) return `${hit.name} (${hit.labels.at(-1)})${hit.summary && `: ${hit.summary}`}`;
  const [from, until] = [hit.valid_at, hit.invalid_at].map((time) => time?.split("T")[0]);
  return `${hit.fact} (${[from && `from ${from}`, until && `until ${until}`].filter(Boolean).join(" ")})`;
}
