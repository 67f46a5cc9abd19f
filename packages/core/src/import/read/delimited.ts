import { pipeline, Readable } from "node:stream";
import { CsvError, parse } from "csv-parse";
import papa from "papaparse";
import { badInput } from "../../errors.ts";
import { withoutGuard } from "../spreadsheet-text.ts";
import { type TextFile, textOf } from "./decode.ts";
import { type Line, LONGEST_ROW } from "./row.ts";

export async function delimiterOf(file: TextFile): Promise<string> {
  for await (const start of textOf(file)) {
    return papa.parse(start, { preview: 50, skipEmptyLines: "greedy" }).meta.delimiter;
  }
  return ",";
}

export async function* delimitedLines(file: TextFile, delimiter: string): AsyncGenerator<Line> {
  // Lines are counted as they are parsed, since an error overtakes the rows that wait in the stream.
  let next = 1;
  const parser = parse({
    delimiter,
    record_delimiter: "\n",
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    max_record_size: LONGEST_ROW,
    on_record: (cells): string[] => {
      const line = next++;
      for (const cell of cells) if (cell.includes("\n")) next += cell.split("\n").length - 1;
      return { line, cells: cells.map(withoutGuard) } satisfies Line as never;
    },
  });
  try {
    yield* pipeline(Readable.from(textOf(file)), parser, () => {});
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw badInput(
      `Line ${next} starts a row with a quote that is never closed, or of more than ${LONGEST_ROW} bytes.`,
    );
  }
}
