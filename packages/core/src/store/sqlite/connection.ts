import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from "@photostructure/sqlite";
import { LRUCache } from "lru-cache";
import { ErstwhileError } from "../../errors.ts";
import type { Query } from "../query.ts";
import type { Changes, RowsByTable } from "../store.ts";
import type { Rows, TableName } from "../tables.ts";
import { type Bound, bind, decode, encode } from "./cells.ts";
import { compileCount, compileFind, type Sql } from "./compile.ts";
import { describe, quote } from "./layout.ts";

/** How long to wait for another process that is writing to the file. */
const BUSY_MILLISECONDS = 10_000;

/** Finds and changes rows over one connection. */
export class Connection {
  readonly database: DatabaseSyncInstance;
  /** Bounded, since callers' filters come in any number of shapes. */
  readonly #statements = new LRUCache<string, StatementSyncInstance>({ max: 500 });

  constructor(path: string) {
    this.database = new DatabaseSync(path, { timeout: BUSY_MILLISECONDS });
    this.database.function("unicode_lower", { deterministic: true }, (text: unknown) =>
      typeof text === "string" ? text.toLowerCase() : null,
    );
  }

  statement(text: string): StatementSyncInstance {
    let statement = this.#statements.get(text);
    if (!statement) {
      statement = this.database.prepare(text);
      statement.setReturnArrays(true);
      this.#statements.set(text, statement);
    }
    return statement;
  }

  groupNumber(name: string): number | undefined {
    return this.statement("SELECT g FROM groups WHERE name = ?").all(bind(name))[0]?.[0];
  }

  find<T extends TableName>(group: number, table: T, queries: readonly Query<T>[]): Rows[T][][] {
    const columns = Object.entries(describe(table).columns);
    return queries.map((query) =>
      this.#all(compileFind(group, table, query)).map((cells) => {
        const row: Record<string, unknown> = {};
        columns.forEach(([column, type], position) => {
          row[column] = decode(type, cells[position] ?? null);
        });
        return row as unknown as Rows[T];
      }),
    );
  }

  count<T extends TableName>(group: number, table: T, queries: readonly Query<T>[]): number[] {
    return queries.map((query) => Number(this.#all(compileCount(group, table, query))[0]?.[0]));
  }

  apply(group: number, { remove, update, insert }: Changes): void {
    for (const [table, rows] of listsOf(remove)) {
      const { key } = describe(table).indexes;
      this.#each(`DELETE FROM ${quote(table)} WHERE ${equalities(key, " AND ")} AND g = ?`, group, table, key, rows);
    }
    for (const [table, rows] of listsOf(update)) {
      const { key } = describe(table).indexes;
      const rest = Object.keys(describe(table).columns).filter((column) => !key.includes(column));
      if (rest.length === 0) continue;
      const text = `UPDATE ${quote(table)} SET ${equalities(rest, ", ")} WHERE ${equalities(key, " AND ")} AND g = ?`;
      this.#each(text, group, table, [...rest, ...key], rows);
    }
    for (const [table, rows] of listsOf(insert)) {
      const columns = Object.keys(describe(table).columns);
      const text = `INSERT INTO ${quote(table)} (${columns.map(quote)}, g) VALUES (${columns.map(() => "?")}, ?)`;
      this.#each(text, group, table, columns, rows);
    }
  }

  #all({ text, parameters }: Sql): Bound[][] {
    try {
      return this.statement(text).all(...parameters);
    } catch (cause) {
      if (!String(cause).includes("Expression tree is too large")) throw cause;
      throw new ErstwhileError("LIMIT_EXCEEDED", "This filter is nested too deeply. Use fewer levels.", { cause });
    }
  }

  /** Runs `text` for each row, with the row's `columns` and then the group as its parameters. */
  #each(text: string, group: number, table: TableName, columns: readonly string[], rows: readonly object[]): void {
    const statement = this.statement(text);
    const types = describe(table).columns;
    for (const row of rows as readonly Record<string, unknown>[]) {
      statement.run(...columns.map((column) => encode(types[column] ?? "text", row[column])), group);
    }
  }
}

function listsOf(rows: RowsByTable = {}): [TableName, readonly object[]][] {
  return (Object.entries(rows) as [TableName, readonly object[]][]).filter(([, list]) => list?.length > 0);
}

function equalities(columns: readonly string[], separator: string): string {
  return columns.map((column) => `${quote(column)} = ?`).join(separator);
}
