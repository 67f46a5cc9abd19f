import { setImmediate } from "node:timers/promises";
import type { BatchingReader } from "../../store/batching-reader.ts";
import type { Cell, Query, Selection } from "../../store/query.ts";
import { type Column, type Rows, type TableName, tables } from "../../store/tables.ts";

/** All the rows of a selection, a page at a time, letting other requests run in between. */
export async function* scan<T extends TableName>(
  reader: BatchingReader,
  table: T,
  limit: number,
  selection = { index: "key", where: {} } as Selection<T>,
  by = tables[table].indexes.key as readonly string[] as readonly Column<T>[],
): AsyncGenerator<Rows[T][]> {
  for (let after: Cell[] | undefined; ; ) {
    const query: Query<T> = { ...selection, order: { by, after }, limit };
    const rows = await reader.find(table, query);
    if (rows.length > 0) yield rows;
    if (rows.length < limit) return;
    after = by.map((column) => rows.at(-1)?.[column] as Cell);
    await setImmediate();
  }
}
