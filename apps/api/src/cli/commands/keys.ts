import { Command, Option } from "commander";
import type { KeyFlags, StoredKey } from "../../access/key-file.ts";
import type { NewKey } from "../../access/manage-keys.ts";
import { dataOption, groupsOption, keysOption } from "../options.ts";
import { type JsonFlag, printJson } from "../print-json.ts";

type Flags = KeyFlags & JsonFlag;

const create = subcommand("create", "make a key and print it, once; from then on the server needs one")
  .addOption(
    new Option("--role <role>", "what it may do; each role includes those before it")
      .choices(["reader", "writer", "reviewer", "admin"] satisfies NewKey["role"][])
      .makeOptionMandatory(),
  )
  .addOption(groupsOption("a group that it reaches; repeat it for more (default: every group)"))
  .option("--name <name>", "whose it is, which is recorded on their decisions (default: its id)")
  .action(async ({ role, name, group, ...flags }: Flags & NewKey & { group?: string[] }): Promise<void> => {
    const { createKey } = await import("../../access/manage-keys.ts");
    const path = await pathOf(flags);
    const { key, secret } = await createKey(path, { role, name, groups: group });
    if (flags.json) return printJson({ ...withoutHash(key), secret });
    console.error(`Added the ${role} key ${key.id} to ${path}. Only its hash is kept, so copy it now:`);
    console.log(secret);
  });

const list = subcommand("list", "list the keys, without their secrets").action(async (flags: Flags): Promise<void> => {
  const { readKeys } = await import("../../access/key-file.ts");
  const path = await pathOf(flags);
  const keys = (readKeys(path) ?? []).map(withoutHash);
  if (flags.json) printJson(keys);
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
  .action(async (id: string, flags: Flags): Promise<void> => {
    const { revokeKey } = await import("../../access/manage-keys.ts");
    const key = await revokeKey(await pathOf(flags), id);
    if (flags.json) return printJson(withoutHash(key));
    console.log(`Revoked ${key.id} (${key.name}).`);
  });

export const keysCommand: Command = new Command("keys")
  .description("create, list and revoke API keys")
  .addCommand(create)
  .addCommand(list)
  .addCommand(revoke);

function subcommand(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .option("--json", "print JSON")
    .addOption(dataOption())
    .addOption(keysOption());
}

function withoutHash({ sha256: _, ...key }: StoredKey): Omit<StoredKey, "sha256"> {
  return key;
}

async function pathOf(flags: KeyFlags): Promise<string> {
  return (await import("../../access/key-file.ts")).keyFileOf(flags);
}
