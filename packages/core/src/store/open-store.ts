import type { Neo4jAccess, Neo4jOptions } from "./neo4j/access.ts";
import { openSqliteStore } from "./sqlite/sqlite-store.ts";
import type { Store } from "./store.ts";

export function isNeo4jUrl(location: string): boolean {
  return /^(bolt|neo4j)(\+s|\+ssc)?:\/\//.test(location);
}

/** Opens the Neo4j server at a `bolt://` or `neo4j://` URL, or else the SQLite file at a path. */
export async function openStore(location: string, options: Neo4jOptions = {}): Promise<Store> {
  if (!isNeo4jUrl(location)) return openSqliteStore(location);
  // The driver takes longer to load than SQLite takes to start.
  const { openNeo4jStore } = await import("./neo4j/neo4j-store.ts");
  return openNeo4jStore(location, options);
}

/** Undefined for a store that is not on Neo4j. */
export function neo4jOf(store: Store): Neo4jAccess | undefined {
  return (store as { readonly neo4j?: Neo4jAccess }).neo4j;
}
