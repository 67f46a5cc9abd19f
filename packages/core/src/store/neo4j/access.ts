import type { BookmarkManager, Driver, QueryResult } from "neo4j-driver";

export interface Neo4jOptions {
  /** By default `neo4j`. */
  readonly username?: string;
  /** Without one, the server must have authentication turned off. */
  readonly password?: string;
  /** By default, the user's home database. */
  readonly database?: string;
}

/** With its bookmarks, a session sees all that the store has seen. The store closes the driver. */
export interface Connection {
  readonly driver: Driver;
  readonly database: string;
  readonly bookmarkManager: BookmarkManager;
}

export interface Neo4jAccess extends Connection {
  /** Runs a statement in a read transaction, which the server ends after `timeout` milliseconds. */
  cypher(text: string, parameters: Readonly<Record<string, unknown>>, timeout?: number): Promise<QueryResult>;
}
