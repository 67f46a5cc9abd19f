import type { Changes, RowsByTable } from "../store.ts";
import type { TableName } from "../tables.ts";
import { encoder } from "./cells.ts";
import { hint } from "./compile.ts";
import { describe, quote, rowLabel } from "./names.ts";
import { type Statement, statement } from "./statement.ts";

/** The statements that change the rows' own nodes, in the order in which they must run. */
export function rowChanges(group: string, { remove, update, insert }: Changes): Statement[] {
  return [
    ...listsOf(remove).map(([table, rows]) => forEachStored(group, table, rows, "DELETE n")),
    ...listsOf(update).map(([table, rows]) => {
      const columns = Object.keys(describe(table).columns);
      const encode = encoder(table);
      // One map replaces all properties, so that those of JSON keys which are gone go too.
      const replacement = (row: object): object => {
        const cells = encode(row);
        return {
          ...(cells.at(-1) as object),
          ...Object.fromEntries(columns.map((name, at) => [name, cells[at]])),
          group,
        };
      };
      return forEachStored(group, table, rows, "SET n = r[-1]", replacement);
    }),
    ...listsOf(insert).map(([table, rows]) => {
      const created = `CREATE (n:${rowLabel(table)} ${properties(Object.keys(describe(table).columns))})`;
      return statement(`UNWIND $p.rows AS r ${created} SET n += r[-1]`, { group, rows: rows.map(encoder(table)) });
    }),
  ];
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

function listsOf(rows: RowsByTable = {}): [TableName, readonly object[]][] {
  return (Object.entries(rows) as [TableName, readonly object[]][]).filter(([, list]) => list?.length > 0);
}
