import { randomBytes } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { badInput, checkText, ErstwhileError, LONGEST, quoted, type Role } from "@erstwhile/core";
import { lock } from "proper-lockfile";
import { replaceFile } from "../cli/replace-file.ts";
import { hashOf, readKeys, type StoredKey } from "./key-file.ts";

export interface NewKey {
  readonly role: Role;
  /** By default, every group. */
  readonly groups?: readonly string[];
  readonly name?: string;
}

/** The secret is given once, and kept nowhere. */
export async function createKey(path: string, asked: NewKey): Promise<{ key: StoredKey; secret: string }> {
  // The id is part of the secret, so that a key found in a log or a repository can be told and revoked.
  const id = randomBytes(5).toString("hex");
  const secret = `erstwhile_${id}_${randomBytes(32).toString("hex")}`;
  const groups = asked.groups?.map((group) => checkText(group, "group", LONGEST.group));
  if (groups?.includes("*")) throw badInput("A group's name is not a pattern. For every group, leave out --group.");
  const key: StoredKey = {
    id,
    name: checkText(asked.name ?? `key ${id}`, "name", LONGEST.name),
    role: asked.role,
    groups: groups ? [...new Set(groups)] : null,
    sha256: hashOf(secret),
    createdAt: new Date().toISOString(),
    revokedAt: null,
  };
  await changeKeys(path, (keys) => [...keys, key]);
  return { key, secret };
}

/** Takes the key's id, or the key itself. It stays in the list, and revoking it again changes nothing. */
export async function revokeKey(path: string, idOrSecret: string): Promise<StoredKey> {
  const isIt = ({ id, sha256 }: StoredKey): boolean => id === idOrSecret || sha256 === hashOf(idOrSecret);
  const found = readKeys(path)?.find(isIt);
  if (!found) {
    const shown = quoted(idOrSecret.slice(0, 20));
    throw new ErstwhileError("NOT_FOUND", `${path} has no key ${shown}. For the ids, run: erstwhile keys list`);
  }
  const revoked = { ...found, revokedAt: found.revokedAt ?? new Date().toISOString() };
  await changeKeys(path, (keys) => keys.map((key) => (isIt(key) ? revoked : key)));
  return revoked;
}

/** Under a lock, so that of two commands at once neither undoes the other. */
async function changeKeys(path: string, change: (keys: StoredKey[]) => StoredKey[]): Promise<void> {
  const fail = (cause: Error): never => {
    throw new ErstwhileError("UNAVAILABLE", `Cannot write ${path} (${cause.message}).`, { cause });
  };
  await mkdir(dirname(path), { recursive: true, mode: 0o700 }).catch(fail);
  // The retries outlast a lock that a killed command left behind.
  const retries = { retries: 60, minTimeout: 20, maxTimeout: 120 };
  const release = await lock(path, { realpath: false, stale: 5_000, retries }).catch(fail);
  try {
    const keys = change(readKeys(path) ?? []);
    await replaceFile(path, (write) => write(`${JSON.stringify({ keys }, null, 2)}\n`));
  } finally {
    await release();
  }
}
