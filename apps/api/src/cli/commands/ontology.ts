import { Command, InvalidArgumentError, Option } from "commander";
import { databaseOption, dataOption, groupsOption, ontologyOption, parsePath, storeOption } from "../options.ts";

const diff = subcommand("diff", "list how the ontology differs from the one that the stored groups have")
  .addOption(
    new Option("--from <file>", "compare with this ontology, not the store's").argParser(parsePath).conflicts("group"),
  )
  .action(async (flags): Promise<void> => (await import("../change-ontology.ts")).showDiff(flags));

const migrate = subcommand("migrate", "preview what a changed ontology does to the stored groups, or apply it")
  .option("--apply", "migrate, or resume a migration that was interrupted")
  .action(async (flags): Promise<void> => (await import("../change-ontology.ts")).runMigration(flags));

export const ontologyCommand: Command = new Command("ontology")
  .description("compare an ontology with the stored one, or migrate to it")
  .addCommand(diff)
  .addCommand(migrate);

function subcommand(name: string, description: string): Command {
  const pair = /^([^=]+)=([^=]+)$/;
  return new Command(name)
    .description(description)
    .addOption(ontologyOption())
    .addOption(groupsOption("a group; repeat it for more (default: those that would stop a start)"))
    .addOption(renameOption("type", "Old=New", pair, "an entity type's new name, or the type that takes it in"))
    .addOption(renameOption("relation", "OLD=NEW", pair, "a relation's new name, or the relation that takes it in"))
    .addOption(
      renameOption(
        "attribute",
        "Owner.old=new",
        /^([^.=]+)\.([^=]+)=([^=]+)$/,
        "an attribute's new name, after the new name of its type or relation",
      ),
    )
    .option("--json", "print JSON")
    .addOption(dataOption())
    .addOption(storeOption())
    .addOption(databaseOption());
}

function renameOption(what: string, form: string, pattern: RegExp, description: string): Option {
  return new Option(`--rename-${what} <${form}>`, `${description}; repeat it for more`).argParser(
    (text: string, earlier: string[][] = []): string[][] => {
      const parts = pattern.exec(text)?.slice(1);
      if (!parts) throw new InvalidArgumentError(`Write it as ${form}.`);
      return [...earlier, parts];
    },
  );
}
