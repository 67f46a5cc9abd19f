import type { ImportRow } from "../store/tables/imports.ts";
import type { Edition } from "./edition.ts";
import type { Row } from "./read/row.ts";
import type { RowReader } from "./row-reader.ts";

export interface Item<Said> {
  readonly row: Row;
  readonly said: Said;
  /** Equal for rows that say the same, however they were saved. */
  readonly identity: string;
}

export interface Reject {
  readonly row: Row;
  readonly reason: string;
}

/** Decides, from the whole file, whether it is the one that an earlier import began. */
export interface Comparison<Said> {
  see(items: readonly Item<Said>[]): Promise<void>;
  /** Only asked of a file that is no longer than the earlier one. */
  continues(): Promise<boolean>;
}

/** Where one kind of row goes. */
export interface Sink<Said> {
  /** For one pass over the file. It throws an ErstwhileError for a bad row. */
  checker(): (reader: RowReader, position: number) => Omit<Item<Said>, "row">;
  compare(earlier: ImportRow): Comparison<Said>;
  /** Stores, in one commit, the items that are not there yet. In a dry run it only counts them. */
  add(items: readonly Item<Said>[], edition: Edition): Promise<{ added: number; rejects: Reject[] }>;
}
