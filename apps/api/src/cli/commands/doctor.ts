import { Command } from "commander";
import pluralize from "pluralize";
import { describeFailure } from "../describe-failure.ts";
import type { StoreFlags } from "../open-store.ts";
import { databaseOption, dataOption, ontologyOption, storeOption } from "../options.ts";
import { type JsonFlag, printJson } from "../print-json.ts";
import { type SearchFlags, searchOptions, searchSettingsOf } from "../search-flags.ts";

interface Check {
  readonly part: string;
  readonly ok: boolean;
  readonly detail: string;
}

export const doctorCommand: Command = new Command("doctor")
  .description("try the ontology, the store, the model and the embedder, and say what to fix")
  .option("--json", "print JSON")
  .addOption(dataOption())
  .addOption(ontologyOption())
  .addOption(storeOption())
  .addOption(databaseOption())
  .addHelpText("after", "\nExit status: 1 if any check fails.")
  .action(run);
for (const option of searchOptions()) doctorCommand.addOption(option);

const NO_MODEL =
  "none, so text episodes will wait. Set OPENAI_API_KEY, or OPENAI_BASE_URL and ERSTWHILE_MODEL for a local server.";

async function run(flags: StoreFlags & SearchFlags & JsonFlag & { readonly ontology?: string }): Promise<void> {
  const { tryEmbedder, tryModel } = await import("@erstwhile/core");
  const { chooseOntology } = await import("../choose-ontology.ts");
  const { modelFromEnvironment } = await import("../model-from-environment.ts");
  const { openStore } = await import("../open-store.ts");

  const checks: Check[] = [];
  const check = async (part: string, trial: () => Promise<string>): Promise<void> => {
    const { ok, detail } = await attempt(trial);
    checks.push({ part, ok, detail });
    if (!flags.json) console.log(`${ok ? "ok  " : "FAIL"}  ${part}: ${detail}`);
  };

  await check("ontology", async (): Promise<string> => {
    const { entities, relations } = await chooseOntology(flags.ontology);
    return `${pluralize("entity type", entities.size, true)}, ${pluralize("relation", relations.size, true)}`;
  });
  await check("store", async (): Promise<string> => {
    const store = await openStore(flags);
    try {
      return pluralize("group", (await store.groups()).length, true);
    } finally {
      await store.close();
    }
  });
  await check("model", async (): Promise<string> => {
    const options = modelFromEnvironment(process.env);
    return options ? tryModel(options) : NO_MODEL;
  });
  await check("embedder", () => tryEmbedder(searchSettingsOf(flags, process.env)));
  if (flags.json) printJson({ ok: checks.every(({ ok }) => ok), checks });
}

/** One failure hides no other, and makes the exit status 1. */
async function attempt(trial: () => Promise<string>): Promise<Omit<Check, "part">> {
  try {
    return { ok: true, detail: await trial() };
  } catch (error) {
    process.exitCode = 1;
    return { ok: false, detail: describeFailure(error) };
  }
}
