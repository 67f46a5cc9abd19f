// Looks for a word everywhere that it could be.
import { existsSync, readFileSync } from "node:fs";
import { openSqliteStore } from "../../src/index.ts";
import { tables } from "../../src/store/tables.ts";
import { onNeo4j, openTestStore, scratchPath } from "../stores.ts";

/** This run's store, with a way to tell whether a word is in its files. Only SQLite's can be read. */
export async function storeWithFiles() {
  if (onNeo4j) return { store: await openTestStore(), inFiles: () => false };
  const path = scratchPath();
  const inFiles = (word) =>
    [path, `${path}-wal`].some((file) => existsSync(file) && readFileSync(file, "latin1").toLowerCase().includes(word));
  return { store: await openSqliteStore(path), inFiles };
}

export async function allRows(store, group) {
  const reader = store.read(group);
  const lists = Object.keys(tables).map(async (table) => [
    table,
    (await reader.find(table, [{ index: "key", where: {} }]))[0],
  ]);
  return Object.fromEntries(await Promise.all(lists));
}

/** The tables that hold any of the words. */
export async function tablesWith({ store, group }, ...words) {
  const holds = (rows) => words.some((word) => JSON.stringify(rows).toLowerCase().includes(word));
  return Object.entries(await allRows(store, group)).flatMap(([table, rows]) => (holds(rows) ? table : []));
}
