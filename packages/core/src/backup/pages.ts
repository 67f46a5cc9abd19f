import type { Query } from "../store/query.ts";
import type { Reader } from "../store/store.ts";
import { type TableName, tables } from "../store/tables.ts";
import { keyOf, type Row } from "./format.ts";

/** About the most that is held in memory, or put in one transaction. */
export const BATCH = { rows: 5_000, characters: 4_000_000 } as const;
const FIRST_PAGE = 16;

export interface Page {
  readonly rows: readonly Row[];
  /** Each row as JSON. */
  readonly texts: readonly string[];
}

/** All the rows of a table in the order of its key. Pages grow gradually, and only as far as the rows' size allows. */
export async function* pages(reader: Reader, table: TableName): AsyncGenerator<Page> {
  const by = tables[table].indexes.key;
  let last: Row | undefined;
  let longest = 1;
  for (let limit = FIRST_PAGE; ; ) {
    const query = { index: "key", where: {}, order: { by, after: last && keyOf(table, last) }, limit };
    const [rows = []] = (await reader.find(table, [query as unknown as Query<TableName>])) as unknown as Row[][];
    const texts = rows.map((row) => JSON.stringify(row));
    if (rows.length > 0) yield { rows, texts };
    if (rows.length < limit) return;
    last = rows.at(-1);
    for (const text of texts) longest = Math.max(longest, text.length);
    limit = Math.min(limit * 4, BATCH.rows, Math.max(FIRST_PAGE, Math.floor(BATCH.characters / longest)));
  }
}
