// A row as the properties of its node. Numbers are floats, as in JavaScript, and a null is a missing property.
import type { Cell } from "../query.ts";
import type { Rows, TableName } from "../tables.ts";
import { describe, jsonProperty } from "./names.ts";

/** JSON that no filter looks into, which is spared the cost of a property for each key. */
const OPAQUE: ReadonlySet<string> = new Set([
  "statements.body",
  "facts.marks",
  "claims.attributes",
  "mentions.attributes",
]);

export function isFilterable(table: TableName, column: string): boolean {
  return !OPAQUE.has(`${table}.${column}`) && !describe(table).opaque?.includes(column);
}

export function isCell(value: unknown): value is Cell {
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean";
}

/** The cells in the order of the table's columns, and then a map of the properties that JSON filters read. */
export function encoder(table: TableName): (row: object) => unknown[] {
  const columns = Object.entries(describe(table).columns);
  const filterable = columns.flatMap(([name, type]) => (type === "json" && isFilterable(table, name) ? [name] : []));
  return (row) => {
    const cells = row as Readonly<Record<string, unknown>>;
    const terms: Record<string, unknown> = {};
    for (const column of filterable) addTerms(terms, column, cells[column]);
    return [...columns.map(([name, type]) => (type === "json" ? JSON.stringify(cells[name]) : cells[name])), terms];
  };
}

function addTerms(terms: Record<string, unknown>, column: string, value: unknown): void {
  if (value == null) return;
  if (isCell(value) || Array.isArray(value)) terms[jsonProperty(column)] = termOf(value);
  else
    for (const [key, each] of Object.entries(value)) if (each != null) terms[jsonProperty(column, key)] = termOf(each);
}

/** A stored list has items of one type, so they are JSON texts. An object is something that includes nothing. */
function termOf(value: unknown): Cell | string[] {
  if (isCell(value)) return value;
  return Array.isArray(value) ? value.filter(isCell).map((item) => JSON.stringify(item)) : [];
}

export function decoder<T extends TableName>(table: T): (cells: readonly unknown[]) => Rows[T] {
  const columns = Object.entries(describe(table).columns);
  return (cells) => {
    const row: Record<string, unknown> = {};
    columns.forEach(([column, type], position) => {
      row[column] = type === "json" ? JSON.parse(cells[position] as string) : cells[position];
    });
    return row as unknown as Rows[T];
  };
}
