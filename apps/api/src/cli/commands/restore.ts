import { createReadStream } from "node:fs";
import { Command } from "commander";
import pluralize from "pluralize";
import type { StoreFlags } from "../open-store.ts";
import { databaseOption, dataOption, groupsOption, parsePath, storeOption } from "../options.ts";
import { type JsonFlag, printJson } from "../print-json.ts";

interface RestoreFlags extends StoreFlags, JsonFlag {
  readonly group?: string[];
  readonly skipExisting?: boolean;
}

export const restoreCommand: Command = new Command("restore")
  .description("load an export into a store in which its groups have no data")
  .argument("<file>", "the export, or - for standard input", parsePath)
  .addOption(groupsOption("a group to restore; repeat it for more (default: all)"))
  .option("--skip-existing", "leave out the groups that already have data")
  .option("--json", "print JSON")
  .addOption(dataOption())
  .addOption(storeOption())
  .addOption(databaseOption())
  .action(run);

async function run(file: string, flags: RestoreFlags): Promise<void> {
  const { ErstwhileError, quoted, restoreGroups } = await import("@erstwhile/core");
  const { openStore } = await import("../open-store.ts");
  async function* input(): AsyncGenerator<Uint8Array> {
    try {
      yield* file === "-" ? process.stdin : createReadStream(file);
    } catch (cause) {
      throw new ErstwhileError("UNAVAILABLE", `Cannot read ${file} (${(cause as Error).message}).`, { cause });
    }
  }

  const store = await openStore(flags);
  try {
    const options = { groups: flags.group, skipExisting: flags.skipExisting };
    const { groups, skipped, rows } = await restoreGroups(store, input(), options);
    if (flags.json) return printJson({ groups, skipped, rows });
    for (const group of skipped) console.error(`Skipped ${quoted(group)}, which already has data.`);
    console.error(`Restored ${pluralize("row", rows, true)} of ${pluralize("group", groups.length, true)}.`);
  } finally {
    await store.close();
  }
}
