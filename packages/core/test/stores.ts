import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { openStore } from "../src/store/open-store.ts";
import type { Store } from "../src/store/store.ts";

const { NEO4J_URI, NEO4J_USERNAME, NEO4J_PASSWORD, NEO4J_DATABASE } = process.env;

/** Whether this run is on the Neo4j server in NEO4J_URI. Otherwise it is on SQLite. */
export const onNeo4j = Boolean(NEO4J_URI);
export const neo4jOptions = { username: NEO4J_USERNAME, password: NEO4J_PASSWORD, database: NEO4J_DATABASE };
/** Points a CLI process at this run's store. On SQLite that is the one in its data folder. */
export const storeFlags: string[] = ["--store", NEO4J_URI || "sqlite"];

const folder = mkdtempSync(join(tmpdir(), "erstwhile-test-"));
const stores: Store[] = [];

afterAll(async () => {
  await Promise.all(stores.map((store) => store.close()));
  rmSync(folder, { recursive: true, force: true });
});

/** A path at which there is nothing yet. It is removed after the test file. */
export function scratchPath(): string {
  return join(folder, randomUUID());
}

/** A store that is closed after the test file. It may be shared with other tests, so write only to a `freshGroup`. */
export async function openTestStore(): Promise<Store> {
  const store = await openStore(NEO4J_URI || scratchPath(), neo4jOptions);
  stores.push(store);
  return store;
}

export function freshGroup(): string {
  return `test-${randomUUID()}`;
}
