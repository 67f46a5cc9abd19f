import { type ColumnType, type Table, type TableName, tables } from "../tables.ts";

const SQL_TYPES: Readonly<Record<ColumnType, string>> = {
  text: "TEXT NOT NULL",
  "text?": "TEXT",
  number: "NUMERIC NOT NULL",
  "number?": "NUMERIC",
  boolean: "INTEGER NOT NULL",
  json: "TEXT NOT NULL",
};

export function describe(table: TableName): Table {
  return tables[table];
}

/** Only names from `tables` reach SQL as text. Some of them are keywords. */
export function quote(name: string): string {
  return `"${name}"`;
}

export function indexName(table: TableName, index: string): string {
  return index === "key" ? `sqlite_autoindex_${table}_1` : `${table}_${index}`;
}

/** The columns whose nulls an index leaves out. SQLite uses it only for a query that leaves them out too. */
export function nullableIn(table: TableName, index: string): string[] {
  const { columns, indexes } = describe(table);
  return (indexes[index] ?? []).filter((column) => columns[column]?.endsWith("?"));
}

/** The statements that make an empty database. The column `g` holds the number of a row's group. */
export function layout(): string[] {
  return [
    "CREATE TABLE groups (g INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE)",
    ...(Object.keys(tables) as TableName[]).flatMap(layoutOf),
  ];
}

function layoutOf(table: TableName): string[] {
  const { columns, indexes, costlyToFetch } = describe(table);
  const { key, ...others } = indexes;
  const definitions = Object.entries(columns).map(([column, type]) => `${quote(column)} ${SQL_TYPES[type]}`);
  const primaryKey = `PRIMARY KEY (g, ${key.map(quote).join(", ")})`;
  // Rows that live in the key's own tree save a tree on each write, but SQLite then fetches one for every index entry
  // that it passes, before it tests the entry.
  const storage = costlyToFetch ? "" : " WITHOUT ROWID";
  return [
    `CREATE TABLE ${quote(table)} (g INTEGER NOT NULL, ${definitions.join(", ")}, ${primaryKey})${storage}`,
    ...Object.entries(others).map(([index, indexed]) => {
      const present = nullableIn(table, index).map((column) => `${quote(column)} IS NOT NULL`);
      const partial = present.length > 0 ? ` WHERE ${present.join(" AND ")}` : "";
      return `CREATE INDEX ${indexName(table, index)} ON ${quote(table)} (g, ${indexed.map(quote).join(", ")})${partial}`;
    }),
  ];
}
