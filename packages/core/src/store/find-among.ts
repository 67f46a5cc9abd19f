import { chunks } from "../collections.ts";
import type { BatchingReader } from "./batching-reader.ts";
import type { Query, Range } from "./query.ts";
import type { Rows, TableName } from "./tables.ts";

/** A store cannot pause inside one query. */
const KEYS_IN_QUERY = 250;

/** The rows of many keys, in no set order. A query for a list of keys costs far less than a query for each. */
export async function findAmong<T extends TableName>(
  reader: Pick<BatchingReader, "find">,
  table: T,
  keys: Iterable<string>,
  queryOf: (keys: Range<string>) => Query<T>,
): Promise<Rows[T][]> {
  const lists = chunks([...keys], KEYS_IN_QUERY).map((some) => reader.find(table, queryOf({ in: some })));
  return (await Promise.all(lists)).flat();
}
