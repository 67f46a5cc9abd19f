import { mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { ErstwhileError, openSqliteStore, type Store } from "@erstwhile/core";

/** Opens the store in a data folder. A new folder is readable by its owner alone. */
export async function openStore(folder: string): Promise<Store> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    return await openSqliteStore(join(folder, "erstwhile.db"));
  } catch (cause) {
    if (cause instanceof ErstwhileError || !(cause instanceof Error)) throw cause;
    const message = `Cannot use ${resolve(folder)} as the data folder (${cause.message}). Choose another with --data.`;
    throw new ErstwhileError("UNAVAILABLE", message, { cause });
  }
}
