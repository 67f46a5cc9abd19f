import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from "@photostructure/sqlite";
import { LRUCache } from "lru-cache";
import { ErstwhileError } from "../../errors.ts";
import type { Query } from "../query.ts";
import type { Changes, RowsByTable } from "../store.ts";
import type { Rows, TableName } from "../tables.ts";
import { type Bound, bind, decode, encode } from "./cells.ts";
import { compileCount, compileFind, type Sql } from "./compile.ts";
import { isBusy } from "./failures.ts";
import { describe, quote } from "./layout.ts";
import type { Steps } from "./pacing.ts";

/** How long to wait for another process that is writing to the file. */
const BUSY_MILLISECONDS = 10_000;
const ROWS_IN_INSERT = 16;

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

  /** Takes the write lock. SQLite's own wait for another process would hold up this one's readers. */
  async begin(): Promise<void> {
    const deadline = Date.now() + BUSY_MILLISECONDS;
    for (;;) {
      try {
        this.database.exec("PRAGMA busy_timeout = 0; BEGIN IMMEDIATE");
        return;
      } catch (cause) {
        if (!isBusy(cause)) throw cause;
        if (Date.now() > deadline) {
          const message = "Another process has been writing to the database for too long. Try again when it has ended.";
          throw new ErstwhileError("UNAVAILABLE", message, { cause });
        }
      } finally {
        this.database.exec(`PRAGMA busy_timeout = ${BUSY_MILLISECONDS}`);
      }
      await sleep(1);
    }
  }

  *find<T extends TableName>(group: number, table: T, queries: readonly Query<T>[]): Steps<Rows[T][][]> {
    const columns = Object.entries(describe(table).columns);
    const found: Rows[T][][] = [];
    for (const query of queries) {
      if (found.length > 0) yield;
      found.push(
        this.#all(compileFind(group, table, query)).map((cells) => {
          const row: Record<string, unknown> = {};
          columns.forEach(([column, type], position) => {
            row[column] = decode(type, cells[position] ?? null);
          });
          return row as unknown as Rows[T];
        }),
      );
    }
    return found;
  }

  *count<T extends TableName>(group: number, table: T, queries: readonly Query<T>[]): Steps<number[]> {
    const counts: number[] = [];
    for (const query of queries) {
      if (counts.length > 0) yield;
      counts.push(Number(this.#all(compileCount(group, table, query))[0]?.[0]));
    }
    return counts;
  }

  *apply(group: number, { remove, update, insert }: Changes): Steps<void> {
    for (const [table, rows] of listsOf(remove)) {
      const { key } = describe(table).indexes;
      yield* this.#each(
        `DELETE FROM ${quote(table)} WHERE ${equalities(key, " AND ")} AND g = ?`,
        group,
        table,
        key,
        rows,
      );
    }
    for (const [table, rows] of listsOf(update)) {
      const { key } = describe(table).indexes;
      const rest = Object.keys(describe(table).columns).filter((column) => !key.includes(column));
      if (rest.length === 0) continue;
      const text = `UPDATE ${quote(table)} SET ${equalities(rest, ", ")} WHERE ${equalities(key, " AND ")} AND g = ?`;
      yield* this.#each(text, group, table, [...rest, ...key], rows);
    }
    for (const [table, rows] of listsOf(insert)) {
      const columns = Object.keys(describe(table).columns);
      // A failure ends the whole transaction, so FAIL can spare SQLite the journal with which it would undo one statement.
      const into = `INSERT OR FAIL INTO ${quote(table)} (${columns.map(quote)}, g) VALUES `;
      const values = `(${columns.map(() => "?")}, ?)`;
      const inBulk = rows.length - (rows.length % ROWS_IN_INSERT);
      if (inBulk > 0) {
        const text = into + Array(ROWS_IN_INSERT).fill(values).join();
        yield* this.#each(text, group, table, columns, rows.slice(0, inBulk), ROWS_IN_INSERT);
      }
      yield* this.#each(into + values, group, table, columns, rows.slice(inBulk));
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

  /** Runs `text` for each `atOnce` rows, with each row's `columns` and then the group as its parameters. */
  *#each(
    text: string,
    group: number,
    table: TableName,
    columns: readonly string[],
    rows: readonly object[],
    atOnce = 1,
  ): Steps<void> {
    const statement = this.statement(text);
    const types = describe(table).columns;
    const typed = columns.map((column) => ({ column, type: types[column] ?? "text" }));
    const parameters: Bound[] = [];
    for (const row of rows as readonly Record<string, unknown>[]) {
      for (const { column, type } of typed) parameters.push(encode(type, row[column]));
      if (parameters.push(group) < atOnce * (columns.length + 1)) continue;
      statement.run(...parameters);
      parameters.length = 0;
      yield;
    }
  }
}

function listsOf(rows: RowsByTable = {}): [TableName, readonly object[]][] {
  return (Object.entries(rows) as [TableName, readonly object[]][]).filter(([, list]) => list?.length > 0);
}

function equalities(columns: readonly string[], separator: string): string {
  return columns.map((column) => `${quote(column)} = ?`).join(separator);
}
