import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { openSqliteStore } from "../src/store/sqlite/sqlite-store.ts";
import type { Store } from "../src/store/store.ts";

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
  const store = await openSqliteStore(scratchPath());
  stores.push(store);
  return store;
}

export function freshGroup(): string {
  return `test-${randomUUID()}`;
}
