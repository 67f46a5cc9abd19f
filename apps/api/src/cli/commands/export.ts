import { promisify } from "node:util";
import type { Exported } from "@erstwhile/core";
import { Command } from "commander";
import pluralize from "pluralize";
import type { StoreFlags } from "../open-store.ts";
import { databaseOption, dataOption, groupsOption, parsePath, storeOption } from "../options.ts";
import type { Write } from "../replace-file.ts";

export const exportCommand: Command = new Command("export")
  .description("write groups, with all their history, as JSON Lines; the server may keep running")
  .option("-o, --output <file>", "the file to write, or - for standard output", parsePath, "-")
  .addOption(groupsOption("a group to export; repeat it for more (default: all)"))
  .addOption(dataOption())
  .addOption(storeOption())
  .addOption(databaseOption())
  .action(run);

async function run(flags: StoreFlags & { readonly output: string; readonly group?: string[] }): Promise<void> {
  const { exportGroups } = await import("@erstwhile/core");
  const { openStore } = await import("../open-store.ts");
  const { replaceFile } = await import("../replace-file.ts");
  const store = await openStore(flags);
  try {
    const produce = (write: Write): Promise<Exported> => exportGroups(store, write, { groups: flags.group });
    const { groups, rows } = await (flags.output === "-"
      ? produce(promisify(process.stdout.write.bind(process.stdout)) as Write)
      : replaceFile(flags.output, produce));
    console.error(`Exported ${pluralize("row", rows, true)} of ${pluralize("group", groups.length, true)}.`);
  } catch (error) {
    // The reader stopped early, as `head` does.
    if ((error as NodeJS.ErrnoException).code !== "EPIPE") throw error;
  } finally {
    await store.close();
  }
}
