import { Console } from "node:console";
import type { Role } from "@erstwhile/core";
import { Command, Option } from "commander";
import { DEFAULT_GROUP } from "../../mcp/default-group.ts";
import type { GroupFlags } from "../group-engine.ts";
import { databaseOption, dataOption, ontologyOption, storeOption } from "../options.ts";
import { type QueueFlags, queueOptions, queueSettingsOf } from "../queue-flags.ts";
import { type SearchFlags, searchOptions, searchSettingsOf } from "../search-flags.ts";

export const mcpCommand: Command = new Command("mcp")
  .description("serve MCP to one agent over standard input and output; a server may be running on the same data")
  .option("--group <name>", "the group for a call that names none", DEFAULT_GROUP)
  .addOption(
    new Option("--role <role>", "what the agent may do; only admin can erase")
      .choices(["reader", "writer", "reviewer", "admin"] satisfies Role[])
      .default("admin"),
  )
  .addOption(dataOption())
  .addOption(ontologyOption())
  .addOption(storeOption())
  .addOption(databaseOption())
  .action(run);
for (const option of [...queueOptions(), ...searchOptions()]) mcpCommand.addOption(option);

async function run(flags: GroupFlags & QueueFlags & SearchFlags & { readonly role: Role }): Promise<void> {
  // Standard output is the protocol's, whatever a library or an ontology's file prints.
  Object.assign(console, new Console(process.stderr));
  const { checkText, guardEngine, LONGEST, UNRESTRICTED } = await import("@erstwhile/core");
  const { withEngine } = await import("../group-engine.ts");
  const { modelFromEnvironment } = await import("../model-from-environment.ts");
  const { serveStdio } = await import("../../mcp/stdio.ts");
  const group = checkText(flags.group, "group", LONGEST.group);
  const principal = { ...UNRESTRICTED, role: flags.role };
  await withEngine(
    flags,
    (engine) => serveStdio({ engine: guardEngine(engine, principal), principal, group, report: console.error }),
    {
      model: modelFromEnvironment(process.env),
      queue: queueSettingsOf(flags),
      search: searchSettingsOf(flags, process.env),
    },
  );
}
