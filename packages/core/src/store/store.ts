import type { Query } from "./query.ts";
import type { Rows, TableName } from "./tables.ts";

/** Finds rows of one group. Each call takes many queries and answers each in turn, so a batch costs one trip. */
export interface Reader {
  find<T extends TableName>(table: T, queries: readonly Query<T>[]): Promise<Rows[T][][]>;
  /** How many rows `find` would return. */
  count<T extends TableName>(table: T, queries: readonly Query<T>[]): Promise<number[]>;
}

export type RowsByTable = { readonly [T in TableName]?: readonly Rows[T][] };

/** Applied in this order. No key appears twice in one list. */
export interface Changes {
  readonly remove?: RowsByTable;
  /** Rows that exist, each replaced by the one with its key. */
  readonly update?: RowsByTable;
  /** Rows whose keys are new. */
  readonly insert?: RowsByTable;
}

/** Its reads see its own changes. */
export interface Transaction extends Reader {
  apply(changes: Changes): Promise<void>;
}

/** Holds and finds rows. It knows no rule about time or identity. */
export interface Store {
  /** Whether the latest write failed for want of a working disk, where the store can tell. */
  readonly diskFailing?: boolean;
  /** Sees committed rows only. */
  read(group: string): Reader;
  /**
   * Runs `work` while no other write to the group runs, and returns once all of its changes are durable. If `work`
   * throws, nothing changes. A store may run `work` again after a passing failure, so it has no other effects,
   * and starts no other write.
   */
  write<Result>(group: string, work: (transaction: Transaction) => Promise<Result>): Promise<Result>;
  /**
   * Runs `work` once, with a reader that sees no write to the group for as long as `work` runs. A store that has no
   * snapshots makes the group's writes wait.
   */
  snapshot<Result>(group: string, work: (reader: Reader) => Promise<Result>): Promise<Result>;
  /** Every group that has been written to, in order. */
  groups(): Promise<string[]>;
  /** Clears what has been removed out of the files too, as far as the store can. */
  scrub(): Promise<void>;
  close(): Promise<void>;
}
