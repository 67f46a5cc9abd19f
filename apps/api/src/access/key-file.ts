// The keys are a file of their own, apart from the store, so that no export, restore or erasure touches them.
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ErstwhileError, ROLES } from "@erstwhile/core";
import { z } from "zod";

const STORED_KEY = z.strictObject({
  id: z.string(),
  name: z.string(),
  role: z.enum(ROLES),
  groups: z.array(z.string()).nullable(),
  sha256: z.hash("sha256"),
  createdAt: z.iso.datetime(),
  revokedAt: z.iso.datetime().nullable(),
});
// Strict, since a field that this version does not know might be a restriction.
const KEY_FILE = z.strictObject({ keys: z.array(STORED_KEY) });

export type StoredKey = z.infer<typeof STORED_KEY>;

export interface KeyFlags {
  readonly data: string;
  readonly keys?: string;
}

export function keyFileOf({ data, keys }: KeyFlags): string {
  return resolve(keys ?? join(data, "keys.json"));
}

/** A key is 256 random bits, so a fast hash with no salt is as hard to reverse as a slow one. */
export function hashOf(secret: string): string {
  return hash("sha256", secret);
}

/** Null when there is no such file. */
export function readKeys(path: string): StoredKey[] | null {
  try {
    return KEY_FILE.parse(JSON.parse(readFileSync(path, "utf8"))).keys;
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return null;
    const problem = code ? message : "it is damaged, or is not a file of keys";
    throw new ErstwhileError("UNAVAILABLE", `Cannot read the keys in ${path} (${problem}).`, { cause });
  }
}
