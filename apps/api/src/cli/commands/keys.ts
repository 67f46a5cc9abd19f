import { Command, Option } from "commander";
import type { KeyFlags } from "../../access/key-file.ts";
import type { NewKey } from "../../access/manage-keys.ts";
import { dataOption, groupsOption, keysOption } from "../options.ts";

const create = subcommand("create", "make a key and print it, once; from then on the server needs one")
  .addOption(
    new Option("--role <role>", "what it may do; each role includes those before it")
      .choices(["reader", "writer", "reviewer", "admin"] satisfies NewKey["role"][])
      .makeOptionMandatory(),
  )
  .addOption(groupsOption("a group that it reaches; repeat it for more (default: every group)"))
  .option("--name <name>", "whose it is, which is recorded on their decisions (default: its id)")
  .action(async ({ role, name, group, ...flags }: KeyFlags & NewKey & { group?: string[] }): Promise<void> => {
    const { createKey } = await import("../../access/manage-keys.ts");
    const path = await pathOf(flags);
    const { key, secret } = await createKey(path, { role, name, groups: group });
    console.error(`Added the ${role} key ${key.id} to ${path}. Only its hash is kept, so copy it now:`);
    console.log(secret);
  });

const list = subcommand("list", "list the keys, without their secrets")
  .option("--json", "print JSON")
  .action(async (flags: KeyFlags & { json?: boolean }): Promise<void> => {
    const { readKeys } = await import("../../access/key-file.ts");
    const path = await pathOf(flags);
    const keys = (readKeys(path) ?? []).map(({ sha256: _, ...key }) => key);
    if (flags.json) console.log(JSON.stringify(keys, null, 2));
    else if (keys.length === 0) console.log(`There are no keys in ${path}.`);
    else {
      const rows = keys.map(({ id, name, role, groups, createdAt, revokedAt }) => [
        id,
        { name, role, groups: groups?.join(", ") ?? "*", created: createdAt, revoked: revokedAt ?? "" },
      ]);
      console.table(Object.fromEntries(rows));
    }
  });

const revoke = subcommand("revoke", "end a key, on running servers too")
  .argument("<id>", "the key's id, or the key itself")
  .action(async (id: string, flags: KeyFlags): Promise<void> => {
    const { revokeKey } = await import("../../access/manage-keys.ts");
    const key = await revokeKey(await pathOf(flags), id);
    console.log(`Revoked ${key.id} (${key.name}).`);
  });

export const keysCommand: Command = new Command("keys")
  .description("create, list and revoke API keys")
  .addCommand(create)
  .addCommand(list)
  .addCommand(revoke);

function subcommand(name: string, description: string): Command {
  return new Command(name).description(description).addOption(dataOption()).addOption(keysOption());
}

async function pathOf(flags: KeyFlags): Promise<string> {
  return (await import("../../access/key-file.ts")).keyFileOf(flags);
}
