import type { Changes, RowsByTable } from "../store.ts";
import type { TableName } from "../tables.ts";
import { encoder } from "./cells.ts";
import { hint } from "./compile.ts";
import { describe, quote, rowLabel } from "./names.ts";
import { type Statement, statement } from "./statement.ts";

type List = [TableName, readonly object[]];

/** For fewer rows than this, a statement of their own costs more than sending the names of the columns with each. */
const FEW_ROWS = 32;

/** The statements that change the rows' own nodes, in the order in which they must run. */
export function rowChanges(group: string, { remove, update, insert }: Changes): Statement[] {
  return [
    // With its label, a node that this transaction has updated would stay in the transaction's indexes.
    ...listsOf(remove).map(([table, rows]) =>
      forEachStored(group, table, rows, `REMOVE n:${rowLabel(table)} DELETE n`),
    ),
    // One map replaces all properties, so that those of JSON keys which are gone go too.
    ...listsOf(update).map(([table, rows]) => forEachStored(group, table, rows, "SET n = r[-1]", mapper(group, table))),
    ...insertions(group, listsOf(insert)),
  ];
}

function insertions(group: string, lists: readonly List[]): Statement[] {
  const statements: Statement[] = [];
  const mixed: unknown[] = [];
  for (const [table, rows] of lists) {
    if (rows.length < FEW_ROWS) mixed.push(...rows.map(mapper(group, table)).map((map) => [rowLabel(table), map]));
    else {
      const created = `CREATE (n:${rowLabel(table)} ${properties(Object.keys(describe(table).columns))})`;
      statements.push(
        statement(`UNWIND $p.rows AS r ${created} SET n += r[-1]`, { group, rows: rows.map(encoder(table)) }),
      );
    }
  }
  if (mixed.length === 0) return statements;
  return [...statements, statement("UNWIND $p.rows AS r CREATE (n:$(r[0])) SET n = r[1]", { rows: mixed })];
}

/** Makes a row into all the properties of its node. */
function mapper(group: string, table: TableName): (row: object) => object {
  const columns = Object.keys(describe(table).columns);
  const encode = encoder(table);
  return (row) => {
    const cells = encode(row);
    const map: Record<string, unknown> = { ...(cells.at(-1) as object), group };
    columns.forEach((name, position) => {
      if (cells[position] != null) map[name] = cells[position];
    });
    return map;
  };
}

/** Runs `action` with the stored node of each row as `n`, and what `extra` makes of the row as `r[-1]`. */
export function forEachStored(
  group: string,
  table: TableName,
  rows: readonly object[],
  action: string,
  extra?: (row: object) => object,
): Statement {
  const { key } = describe(table).indexes;
  const cellsOf = (row: object): unknown[] => [
    ...key.map((column) => (row as Readonly<Record<string, unknown>>)[column]),
    extra?.(row) ?? null,
  ];
  const match = `MATCH (n:${rowLabel(table)} ${properties(key)}) ${hint("n", table, "key")}`;
  return statement(`UNWIND $p.rows AS r ${match} ${action}`, { group, rows: rows.map(cellsOf) });
}

/** Rows travel as lists, which spares sending the names of the columns with each. */
function properties(columns: readonly string[]): string {
  return `{group: $p.group, ${columns.map((column, position) => `${quote(column)}: r[${position}]`)}}`;
}

function listsOf(rows: RowsByTable = {}): List[] {
  return (Object.entries(rows) as List[]).filter(([, list]) => list?.length > 0);
}
