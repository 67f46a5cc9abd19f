// How a kind of row is described. Times are UTC milliseconds; open ends use BEGINNING and FOREVER.

/** A row that is believed during `[recordedFrom, recordedTo)`. Only `recordedTo` ever changes, and only once. */
export interface Recorded {
  readonly recordedFrom: number;
  readonly recordedTo: number;
}

export const recorded = { recordedFrom: "number", recordedTo: "number" } as const;

/** A `?` marks a column that may be null. An index leaves out the rows that have a null in any of its columns. */
export type ColumnType = "text" | "text?" | "number" | "number?" | "boolean" | "json";

export interface Table<Name extends string = string> {
  readonly columns: Readonly<Record<Name, ColumnType>>;
  /** `key` identifies a row within its group. Every index starts with the group, which is not listed. */
  readonly indexes: { readonly key: readonly Name[] } & Readonly<Record<string, readonly Name[]>>;
  /** Whether its rows are large, or reads pass over many of them in an index. */
  readonly costlyToFetch?: boolean;
  /** JSON columns that no filter looks into, which a store need not take apart. */
  readonly opaque?: readonly Name[];
}

export type Tables<Rows> = { readonly [T in keyof Rows]: Table<keyof Rows[T] & string> };
