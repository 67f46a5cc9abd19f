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

export interface Order<T extends TableName> {
  readonly by: readonly Column<T>[];
  readonly descending?: boolean;
  /** Only rows that come strictly after these values of `by`. */
  readonly after?: readonly Cell[];
}

/** Rows of one group. The query names its index, so that no plan depends on an engine's statistics. */
export interface Query<T extends TableName> {
  readonly index: IndexName<T>;
  readonly where: Where<T>;
  readonly order?: Order<T>;
  readonly limit?: number;
}
