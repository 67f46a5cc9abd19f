import { Command, InvalidArgumentError, Option } from "commander";
import { databaseOption, dataOption, ontologyOption, parsePath, storeOption } from "../options.ts";

export const importCommand: Command = new Command("import")
  .description("add files as facts, entities or episodes; the server may keep running")
  .argument("<file...>", "CSV, TSV, xlsx, JSON, JSON Lines, text, Markdown or a chat log")
  .option("--group <name>", "the group to add to", "default")
  .option("--as <kind>", "facts, entities or episodes (default: as the columns say)")
  .addOption(pairsOption("--map <field=column>", "the column that holds a field or an attribute"))
  .addOption(pairsOption("--set <field=value>", "a field's value in the rows that have none"))
  .addOption(
    new Option("--ignore <column>", "a column to leave out; repeat it for more").argParser(
      (column: string, earlier: string[] = []): string[] => [...earlier, column],
    ),
  )
  .option("--dry-run", "check and count the rows, and store nothing")
  .option("--json", "print each file's report as a line of JSON")
  .option("--rejects <file>", "where to write the bad rows (default: NAME.rejects.csv, here)", parsePath)
  .option("--reference-time <date>", "when the file's rows were stated (default: its first import)")
  .option("--name <name>", "the import's name (default: the file's, without its extension)")
  .option("--date-order <order>", "dmy or mdy, for dates such as 03/04/2019")
  .option("--time-zone <zone>", "the zone of times that have no offset, such as Europe/Lisbon")
  .option("--decimal <mark>", "point or comma, for numbers such as 1,234")
  .option("--format <format>", "csv, tsv, xlsx, json, jsonl, text or chat (default: by the extension)")
  .option("--encoding <name>", "such as windows-1252 (default: UTF-8, or as a byte order mark says)")
  .option("--delimiter <character>", "one character, or tab (default: detected)")
  .option("--sheet <name>", "the sheet of a workbook")
  .option("--list <property>", "the property of a JSON object that holds the records")
  .addOption(ontologyOption())
  .addOption(dataOption())
  .addOption(storeOption())
  .addOption(databaseOption())
  .addHelpText("after", "\nExit status: 0 if every row is in, 2 if some were rejected, 1 if the import stopped.")
  .action(async (files, flags): Promise<void> => (await import("../import/import-files.ts")).importFiles(files, flags));

function pairsOption(flags: string, description: string): Option {
  return new Option(flags, `${description}; repeat it for more`).argParser(
    (text: string, earlier: Record<string, string> = {}): Record<string, string> => {
      const [, name, value] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
      if (!name || !value) throw new InvalidArgumentError("Write two names with = between them.");
      return { ...earlier, [name]: value };
    },
  );
}
