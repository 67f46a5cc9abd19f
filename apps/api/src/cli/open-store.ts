import { mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { badInput, ErstwhileError, isNeo4jUrl, openStore as openAt, type Store } from "@erstwhile/core";

export interface StoreFlags {
  readonly store: string;
  readonly data: string;
  readonly database?: string;
}

export async function openStore({ store, data, database }: StoreFlags): Promise<Store> {
  if (store === "sqlite") return openInFolder(data);
  // The value is not repeated, since a mistyped URL may hold a password.
  if (!isNeo4jUrl(store)) throw badInput("--store takes sqlite, or a URL that starts with neo4j:// or bolt://.");
  const { NEO4J_USERNAME, NEO4J_PASSWORD } = process.env;
  return openAt(store, {
    username: NEO4J_USERNAME || undefined,
    password: NEO4J_PASSWORD || undefined,
    database: database || undefined,
  });
}

/** A new folder is readable by its owner alone. */
async function openInFolder(folder: string): Promise<Store> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    return await openAt(join(folder, "erstwhile.db"));
  } catch (cause) {
    if (cause instanceof ErstwhileError || !(cause instanceof Error)) throw cause;
    const message = `Cannot use ${resolve(folder)} as the data folder (${cause.message}). Choose another with --data.`;
    throw new ErstwhileError("UNAVAILABLE", message, { cause });
  }
}
