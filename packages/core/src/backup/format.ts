// An export is JSON Lines: a header, a line for each row, and a trailer. It knows of rows only what `tables` says.
import { z } from "zod";
import { badInput, quoted } from "../errors.ts";
import { checkText, LONGEST } from "../ingest/text.ts";
import type { Cell } from "../store/query.ts";
import { type ColumnType, type Table, type TableName, tables } from "../store/tables.ts";

/** Raise it when `tables` changes, and convert the rows of older formats as they are read. */
const FORMAT = 1;

export type Row = Readonly<Record<string, unknown>>;

export interface RowLine {
  readonly group: string;
  readonly table: TableName;
  readonly row: Row;
}

export function tableNames(): TableName[] {
  return Object.keys(tables) as TableName[];
}

export function keyOf(table: TableName, row: Row): Cell[] {
  return tables[table].indexes.key.map((column) => row[column] as Cell);
}

export function headerLine(groups: readonly string[]): string {
  return `${JSON.stringify({ erstwhile: "export", format: FORMAT, groups })}\n`;
}

/** `rows` are already JSON. */
export function rowLines(group: string, table: TableName, rows: readonly string[]): string {
  const start = `{"group":${JSON.stringify(group)},"table":"${table}","row":`;
  return rows.map((row) => `${start}${row}}\n`).join("");
}

export function trailerLine(rows: number): string {
  return `${JSON.stringify({ erstwhile: "end", rows })}\n`;
}

const storableText = z.string().regex(/^[^\0\p{Cs}]*$/u, "It has a NUL or half of a surrogate pair");
const CELLS: Readonly<Record<ColumnType, z.ZodType>> = {
  text: storableText,
  "text?": storableText.nullable(),
  number: z.number(),
  "number?": z.number().nullable(),
  boolean: z.boolean(),
  json: z.custom((value) => value !== undefined, "It is missing"),
};
const anyHeader = z.object({ erstwhile: z.literal("export"), format: z.number() });
const header = z.object({ groups: z.array(z.string()) });
const trailer = z.object({ erstwhile: z.literal("end"), rows: z.number() });
const rowLine = z.object({ group: z.string(), table: z.string(), row: z.unknown() });
const rowSchemas = new Map<TableName, z.ZodType<Row>>();

/** The groups that a header lists. */
export function parseHeader(line: unknown): string[] {
  const format = anyHeader.safeParse(line).data?.format;
  if (format === undefined) throw badInput("This is not the header of a file that `erstwhile export` wrote.");
  if (format !== FORMAT) {
    throw badInput(`The export has format ${format}, and this version of Erstwhile reads format ${FORMAT}.`);
  }
  return [...new Set(parse(header, line).groups.map((group) => checkText(group, "group", LONGEST.group)))];
}

/** A row, or for the trailer the number of rows that were written. */
export function parseLine(line: unknown): RowLine | number {
  if (line instanceof Object && "erstwhile" in line) return parse(trailer, line).rows;
  const { group, table: name, row } = parse(rowLine, line);
  if (!Object.hasOwn(tables, name)) throw badInput(`There is no table ${quoted(name)}.`);
  const table = name as TableName;
  return { group, table, row: parse(rowSchema(table), row) };
}

function rowSchema(table: TableName): z.ZodType<Row> {
  let schema = rowSchemas.get(table);
  if (!schema) {
    const { columns }: Table = tables[table];
    schema = z.strictObject(Object.fromEntries(Object.entries(columns).map(([name, type]) => [name, CELLS[type]])));
    rowSchemas.set(table, schema);
  }
  return schema;
}

function parse<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const problems = result.error.issues.slice(0, 3).map(({ path, message }) => [...path, message].join(": "));
  throw badInput(`${problems.join("; ")}.`);
}
