import { extname } from "node:path";
import { badInput, quoted } from "../../errors.ts";
import type { Columns } from "../columns.ts";
import { type Format, type ImportOptions, NeedsOption } from "../options.ts";
import { delimitedLines, delimiterOf } from "./delimited.ts";
import { jsonItems, jsonLines } from "./json.ts";
import { chatMessages, documentParts } from "./prose.ts";
import type { Line, Source } from "./row.ts";
import { chooseSheet, headerOf, rowsBelow } from "./table.ts";

const EXTENSIONS: Readonly<Record<string, Format>> = {
  ".csv": "csv",
  ".tsv": "tsv",
  ".tab": "tsv",
  ".xlsx": "xlsx",
  ".json": "json",
  ".jsonl": "jsonl",
  ".ndjson": "jsonl",
  ".txt": "text",
  ".md": "text",
  ".markdown": "text",
  ".chat": "chat",
};

export async function openSource(path: string, name: string, options: ImportOptions, naming: Columns): Promise<Source> {
  const format = options.format ?? EXTENSIONS[extname(name).toLowerCase()];
  const file = { path, encoding: options.encoding };
  switch (format) {
    case "csv":
    case "tsv": {
      const delimiter = options.delimiter?.replace("tab", "\t") ?? (await delimiterOf(file));
      return { ...(await table(() => delimitedLines(file, delimiter), naming)), semicolons: delimiter === ";" };
    }
    case "xlsx": {
      const { sheetsOf } = await import("./workbook.ts");
      const { lines } = await chooseSheet(await sheetsOf(path), options.sheet, naming);
      return table(() => lines, naming);
    }
    case "json":
      return { shape: "records", rows: () => jsonItems(file, options.list) };
    case "jsonl":
      return { shape: "records", rows: () => jsonLines(file) };
    case "text":
      return { shape: "records", rows: () => documentParts(file, name) };
    case "chat":
      return { shape: "records", rows: () => chatMessages(file) };
    default:
      throw new NeedsOption(
        "format",
        `The name ${quoted(name)} does not tell the format. Give --format csv, tsv, xlsx, json, jsonl, text or chat.`,
      );
  }
}

async function table(lines: () => AsyncIterable<Line> | Iterable<Line>, naming: Columns): Promise<Source> {
  const header = await headerOf(lines(), naming);
  if (!header) throw badInput("The file is empty.");
  naming.checkHeader(header.columns);
  return { shape: "table", rows: () => rowsBelow(header, lines()) };
}
