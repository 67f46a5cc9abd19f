import { Command } from "commander";
import pluralize from "pluralize";
import { describeFailure } from "../describe-failure.ts";
import type { StoreFlags } from "../open-store.ts";
import { databaseOption, dataOption, ontologyOption, storeOption } from "../options.ts";
import { type SearchFlags, searchOptions, searchSettingsOf } from "../search-flags.ts";

export const doctorCommand: Command = new Command("doctor")
  .description("try the ontology, the store, the model and the embedder, and say what to fix")
  .addOption(dataOption())
  .addOption(ontologyOption())
  .addOption(storeOption())
  .addOption(databaseOption())
  .action(run);
for (const option of searchOptions()) doctorCommand.addOption(option);

const NO_MODEL =
  "none, so text episodes will wait. Set OPENAI_API_KEY, or OPENAI_BASE_URL and ERSTWHILE_MODEL for a local server.";

async function run(flags: StoreFlags & SearchFlags & { readonly ontology?: string }): Promise<void> {
  const { tryEmbedder, tryModel } = await import("@erstwhile/core");
  const { chooseOntology } = await import("../choose-ontology.ts");
  const { modelFromEnvironment } = await import("../model-from-environment.ts");
  const { openStore } = await import("../open-store.ts");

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
}

/** One failure hides no other, and makes the exit status 1. */
async function check(part: string, trial: () => Promise<string>): Promise<void> {
  try {
    console.log(`ok    ${part}: ${await trial()}`);
  } catch (error) {
    console.log(`FAIL  ${part}: ${describeFailure(error)}`);
    process.exitCode = 1;
  }
}
