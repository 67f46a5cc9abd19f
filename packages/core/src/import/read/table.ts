// Finds the header of a table or a sheet, which may stand below a title.
import type { Json } from "@erstwhile/ontology";
import { badInput, quoted } from "../../errors.ts";
import type { Columns } from "../columns.ts";
import { NeedsOption } from "../options.ts";
import { isBlank, type Line, type Row } from "./row.ts";
import type { Sheet } from "./workbook.ts";

const MOST_ABOVE_HEADER = 30;

type Lines = AsyncIterable<Line> | Iterable<Line>;

export interface Header {
  readonly line: number;
  readonly columns: readonly string[];
  readonly complete: boolean;
}

/** Of the first rows, the one that names the most fields. Undefined when there are no rows. */
export async function headerOf(lines: Lines, naming: Columns): Promise<Header | undefined> {
  let best: (Header & { readonly rank: number }) | undefined;
  let seen = 0;
  for await (const { line, cells } of lines) {
    if (cells.every(isBlank)) continue;
    const columns = cells.slice(0, cells.findLastIndex((cell) => !isBlank(cell)) + 1).map(nameOf);
    const { complete, named } = naming.fit(columns);
    const rank = (complete ? 1e9 : 0) + named * 1e5 + columns.filter(Boolean).length;
    if (!best || rank > best.rank) best = { line, columns, complete, rank };
    if (++seen > MOST_ABOVE_HEADER) break;
  }
  return best;
}

function nameOf(cell: Json): string {
  return String(cell ?? "").trim();
}

export async function* rowsBelow({ line: top, columns }: Header, lines: Lines): AsyncGenerator<Row> {
  for await (const { line, cells } of lines) {
    if (line <= top || cells.every(isBlank)) continue;
    // Two files that were joined.
    if (columns.every((column, index) => column === nameOf(cells[index] ?? null))) continue;
    const fits = cells.length >= columns.length && cells.slice(columns.length).every(isBlank);
    const problem = fits ? undefined : `The row has ${cells.length} cells, but the header has ${columns.length}.`;
    yield { line, columns, cells, problem };
  }
}

/** The sheet with this name, or else the only one that can be imported. */
export async function chooseSheet(sheets: readonly Sheet[], name: string | undefined, naming: Columns): Promise<Sheet> {
  const list = (some: readonly Sheet[]): string => some.map((sheet) => quoted(sheet.name)).join(", ");
  if (name !== undefined) {
    const named = sheets.find((sheet) => sheet.name.toLowerCase() === name.toLowerCase());
    if (named) return named;
    throw new NeedsOption("sheet", `There is no sheet ${quoted(name)}. Give --sheet one of ${list(sheets)}.`);
  }
  const headers = await Promise.all(sheets.map(({ lines }) => headerOf(lines, naming)));
  const complete = sheets.filter((_, index) => headers[index]?.complete);
  const candidates = complete.length > 0 ? complete : sheets.filter((_, index) => headers[index]);
  if (candidates.length > 1)
    throw new NeedsOption("sheet", `Several sheets have rows. Give --sheet one of ${list(candidates)}.`);
  if (!candidates[0]) throw badInput("The workbook is empty.");
  return candidates[0];
}
