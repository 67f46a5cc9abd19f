import DataLoader from "dataloader";
import type { Query } from "./query.ts";
import type { Reader } from "./store.ts";
import type { Rows, TableName } from "./tables.ts";

export interface BatchingReader {
  find<T extends TableName>(table: T, query: Query<T>): Promise<Rows[T][]>;
  count<T extends TableName>(table: T, query: Query<T>): Promise<number>;
}

/** Lets a read be written for one request: the queries of one turn reach the store together, in the order asked. */
export function batchingReader(reader: Reader): BatchingReader {
  return {
    find: batched((table, queries) => reader.find(table, queries)) as BatchingReader["find"],
    count: batched((table, queries) => reader.count(table, queries)) as BatchingReader["count"],
  };
}

function batched<Answer>(
  ask: (table: TableName, queries: readonly Query<TableName>[]) => Promise<Answer[]>,
): (table: TableName, query: Query<TableName>) => Promise<Answer> {
  const loaders = new Map<TableName, DataLoader<Query<TableName>, Answer>>();
  return (table, query) => {
    const loader = loaders.get(table) ?? new DataLoader((queries) => ask(table, queries), { cache: false });
    loaders.set(table, loader);
    return loader.load(query);
  };
}
