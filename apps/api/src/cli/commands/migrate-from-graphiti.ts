import type { GraphitiProgress } from "@erstwhile/core";
import { Command, Option } from "commander";
import type { StoreFlags } from "../open-store.ts";
import { databaseOption, dataOption, groupsOption, ontologyOption, storeOption } from "../options.ts";

interface MigrateFlags extends StoreFlags {
  readonly from: string;
  readonly fromDatabase?: string;
  readonly group?: string[];
  readonly into?: string;
  readonly ontology?: string;
  readonly json?: boolean;
}

export const migrateFromGraphitiCommand: Command = new Command("migrate-from-graphiti")
  .description("copy a Graphiti database on Neo4j, with its history, and report what changed form")
  .addOption(
    new Option("--from <url>", "Graphiti's Neo4j server, which is only read")
      .env("GRAPHITI_NEO4J_URI")
      .makeOptionMandatory(),
  )
  .addOption(
    new Option("--from-database <name>", "Graphiti's database (default: the user's home database)").env(
      "GRAPHITI_NEO4J_DATABASE",
    ),
  )
  .addOption(groupsOption("one of Graphiti's group ids; repeat it for more (default: all)"))
  .option("--into <group>", "another name for the one group that is migrated")
  .option("--json", "print each group's report as a line of JSON")
  .addOption(ontologyOption())
  .addOption(dataOption())
  .addOption(storeOption())
  .addOption(databaseOption())
  .addHelpText("after", "\nGRAPHITI_NEO4J_USERNAME and GRAPHITI_NEO4J_PASSWORD sign in to Graphiti's server.")
  .action(run);

async function run(flags: MigrateFlags): Promise<void> {
  const { migrateFromGraphiti } = await import("@erstwhile/core");
  const { chooseOntology } = await import("../choose-ontology.ts");
  const { openStore } = await import("../open-store.ts");
  const from = {
    url: flags.from,
    database: flags.fromDatabase || undefined,
    username: process.env.GRAPHITI_NEO4J_USERNAME || undefined,
    password: process.env.GRAPHITI_NEO4J_PASSWORD || undefined,
  };
  const ontology = await chooseOntology(flags.ontology);
  const store = await openStore(flags);
  try {
    for await (const progress of migrateFromGraphiti({
      from,
      store,
      ontology,
      groups: flags.group,
      into: flags.into,
    })) {
      const { state, share, group } = progress;
      const running = state === "RUNNING";
      if (process.stderr.isTTY)
        process.stderr.write(`\r\x1b[K${running ? `${JSON.stringify(group)}: ${Math.floor(share * 100)}%` : ""}`);
      if (!running) console.log(flags.json ? JSON.stringify(progress) : describe(progress));
    }
  } finally {
    await store.close();
  }
}

function describe({ graphitiGroup, group, state, found, migrated, findings }: GraphitiProgress): string {
  const into = group === graphitiGroup ? "" : ` into ${JSON.stringify(group)}`;
  const counts = (["entities", "facts", "episodes", "sagas"] as const).map(
    (what) => `${migrated[what]} of ${found[what]} ${what}`,
  );
  const section = (title: string, kind: string): string[] => {
    const lines = findings
      .filter((finding) => finding.kind === kind)
      .map(
        ({ count, reason, examples }) =>
          `${String(count).padStart(8)}  ${reason} (such as ${JSON.stringify(examples[0])})`,
      );
    return lines.length > 0 ? [title, ...lines] : [];
  };
  return [
    `${state === "DONE" ? "Migrated" : "An earlier run migrated"} ${JSON.stringify(graphitiGroup)}${into}: ${counts.join(", ")}.`,
    ...section("Set aside:", "SET_ASIDE"),
    ...section("In another form:", "CHANGED"),
  ].join("\n");
}
