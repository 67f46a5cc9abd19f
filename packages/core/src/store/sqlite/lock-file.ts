import { DatabaseSync } from "@photostructure/sqlite";
import { isBusy } from "./failures.ts";

/**
 * Takes an exclusive lock and returns its release, or undefined if it is taken. Node has no file locks, so this borrows
 * SQLite's. They are the operating system's, and so end with their process however it dies.
 */
export function lockFile(path: string, waitMs: number): (() => void) | undefined {
  const database = new DatabaseSync(path, { timeout: waitMs });
  try {
    database.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return () => database.close();
  } catch (error) {
    database.close();
    if (isBusy(error)) return undefined;
    throw error;
  }
}
