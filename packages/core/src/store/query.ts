import type { Column, IndexName, Rows, TableName } from "./tables.ts";

export type Cell = string | number | boolean;

export interface Range<Value = Cell> {
  readonly gt?: Value;
  readonly gte?: Value;
  readonly lt?: Value;
  readonly lte?: Value;
  readonly in?: readonly Value[];
}

/** Each column equals a value or lies in a range. */
export type Where<T extends TableName> = {
  readonly [C in Column<T>]?: Extract<Rows[T][C], Cell> | Range<Extract<Rows[T][C], Cell>>;
};

/** The value of a JSON column or, with `key`, of one of its top-level properties. */
export interface JsonTerm<T extends TableName> {
  readonly json: Column<T>;
  readonly key?: string;
}

export type Term<T extends TableName> = Column<T> | JsonTerm<T>;
export type CellType = "number" | "string" | "boolean";

/** A row of another table in the same group, or of the same table. */
export interface Exists<Outer extends TableName, T extends TableName> extends Selection<T> {
  readonly table: T;
  /** Its columns that equal a column of the outer row. With `where`, they lead into the index. */
  readonly on: { readonly [C in Column<T>]?: Column<Outer> };
}

/** True or false, never unknown: a test of a missing value, or of a JSON value of another type, is false. */
export type Condition<T extends TableName> =
  | { readonly all: readonly Condition<T>[] }
  | { readonly any: readonly Condition<T>[] }
  | { readonly not: Condition<T> }
  | { readonly where: Where<T> }
  | { readonly term: JsonTerm<T>; readonly range: Range }
  | { readonly term: JsonTerm<T>; readonly holds: CellType | "anything" }
  /** A list with this item. */
  | { readonly term: JsonTerm<T>; readonly includes: Cell }
  /** Text that holds this text, when both are in lower case. */
  | { readonly term: Term<T>; readonly contains: string }
  | { readonly exists: { [Inner in TableName]: Exists<T, Inner> }[TableName] };

/** Rows of one group. It names its index, so that no plan depends on an engine's statistics. */
export interface Selection<T extends TableName> {
  readonly index: IndexName<T>;
  readonly where: Where<T>;
  /** Checked on each row that the index and `where` lead to. */
  readonly filter?: Condition<T>;
}

/** Text sorts by code point. The query keeps nulls out of these terms, and a JSON term to one type. */
export interface Order<T extends TableName> {
  readonly by: readonly Term<T>[];
  readonly descending?: boolean;
  /** Only rows that come strictly after these values of `by`. */
  readonly after?: readonly Cell[];
  /** Only one row, no matter which, of those that agree on all of `by`. */
  readonly distinct?: boolean;
}

export interface Query<T extends TableName> extends Selection<T> {
  readonly order?: Order<T>;
  readonly limit?: number;
}
