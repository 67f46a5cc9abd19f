import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { ErstwhileError, lockFile } from "@erstwhile/core";

const FILE = "server.lock";
/** Outlasts a look by `isServed`, and a server that has just been killed. */
const PATIENCE_MS = 500;

/** Makes this process the folder's only server, until it ends or calls the result. Other commands take no lock. */
export function lockFolder(folder: string): () => void {
  const release = lockFile(join(folder, FILE), PATIENCE_MS);
  if (release) return release;
  const message = `Another Erstwhile server is using ${resolve(folder)}. Stop it, or choose another folder with --data.`;
  throw new ErstwhileError("UNAVAILABLE", message);
}

export function isServed(folder: string): boolean {
  const file = join(folder, FILE);
  if (!existsSync(file)) return false;
  const release = lockFile(file, 0);
  release?.();
  return !release;
}
