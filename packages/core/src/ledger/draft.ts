import { append } from "../collections.ts";
import { idSequence } from "../ids.ts";
import { type BatchingReader, batchingReader } from "../store/batching-reader.ts";
import type { Query } from "../store/query.ts";
import type { Recorded } from "../store/rows.ts";
import type { RowsByTable, Transaction } from "../store/store.ts";
import type { Rows, TableName } from "../store/tables.ts";
import { FOREVER } from "../time/moment.ts";

type VersionedTable = { [T in TableName]: Rows[T] extends Recorded ? T : never }[TableName];
type Change = "remove" | "update" | "insert";
type Pending = Map<TableName, Rows[TableName][]>;

/** A commit in the making. Reads made in one tick share a trip to the store, and writes wait for `flush`. */
export class Draft {
  readonly recordedAt: number;
  readonly nextId: () => string;
  /** The recorded time of a row that this commit adds. */
  readonly recorded: Recorded;
  readonly #transaction: Transaction;
  readonly #reader: BatchingReader;
  readonly #flushed: Record<Change, Pending>[] = [];
  #pending = Draft.#nothing();

  constructor(transaction: Transaction, recordedAt: number) {
    this.#transaction = transaction;
    this.#reader = batchingReader(transaction);
    this.recordedAt = recordedAt;
    this.recorded = { recordedFrom: recordedAt, recordedTo: FOREVER };
    this.nextId = idSequence(recordedAt);
  }

  static #nothing(): Record<Change, Pending> {
    return { remove: new Map(), update: new Map(), insert: new Map() };
  }

  /** Sees what has been flushed. */
  find<T extends TableName>(table: T, query: Query<T>): Promise<Rows[T][]> {
    return this.#reader.find(table, query);
  }

  count<T extends TableName>(table: T, query: Query<T>): Promise<number> {
    return this.#reader.count(table, query);
  }

  /** The rows that any of the queries finds. */
  async findAll<T extends TableName>(table: T, queries: readonly Query<T>[]): Promise<Rows[T][]> {
    const rows: Rows[T][] = [];
    for (const found of await Promise.all(queries.map((query) => this.find(table, query))))
      for (const row of found) rows.push(row);
    return rows;
  }

  insert<T extends TableName>(table: T, row: Rows[T]): void {
    append(this.#pending.insert, table, row);
  }

  update<T extends TableName>(table: T, row: Rows[T]): void {
    append(this.#pending.update, table, row);
  }

  remove<T extends TableName>(table: T, row: Rows[T]): void {
    append(this.#pending.remove, table, row);
  }

  /** Stops believing a row. One that this same commit added was never seen by anyone, so it leaves no version. */
  close<T extends VersionedTable>(table: T, row: Rows[T]): void {
    if (row.recordedFrom === this.recordedAt) this.remove(table, row);
    else this.update(table, { ...row, recordedTo: this.recordedAt });
  }

  /** What this commit has done to a table so far, flushed or not. Of the changes to one row, the last stands. */
  *changes<T extends TableName>(table: T): Generator<readonly [Change, Rows[T]]> {
    for (const step of [...this.#flushed, this.#pending]) {
      for (const change of ["remove", "update", "insert"] as const) {
        for (const row of step[change].get(table) ?? []) yield [change, row as Rows[T]];
      }
    }
  }

  async flush(): Promise<void> {
    const { remove, update, insert } = this.#pending;
    if (remove.size + update.size + insert.size === 0) return;
    this.#flushed.push(this.#pending);
    this.#pending = Draft.#nothing();
    const byTable = (pending: Pending): RowsByTable => Object.fromEntries(pending);
    await this.#transaction.apply({ remove: byTable(remove), update: byTable(update), insert: byTable(insert) });
  }
}
