import type { Ontology } from "@erstwhile/ontology";
import DataLoader from "dataloader";
import type { Query } from "../store/query.ts";
import type { Reader } from "../store/store.ts";
import type { Rows, TableName } from "../store/tables.ts";

export interface BatchingReader {
  find<T extends TableName>(table: T, query: Query<T>): Promise<Rows[T][]>;
  count<T extends TableName>(table: T, query: Query<T>): Promise<number>;
}

/** What a read works from. */
export interface Source extends BatchingReader {
  readonly ontology: Ontology;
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
