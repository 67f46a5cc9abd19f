import type { Attributes, Json } from "@erstwhile/ontology";
import { present } from "../collections.ts";
import { digest } from "../ids.ts";
import type { BatchingReader } from "../store/batching-reader.ts";
import { findAmong } from "../store/find-among.ts";
import { FOREVER } from "../time/moment.ts";
import { plainValue } from "./handles.ts";
import { prefixOf } from "./match/identifiers.ts";
import { type Origin, valuesOf } from "./origin.ts";
import { textsOf } from "./tally.ts";

/** What an entity's mentions have in common, kept so that neither resolving nor naming has to read them. */
export type Profile = {
  /** The id of one of its origins. */
  readonly id: string;
  readonly type: string;
  readonly origins: readonly Origin[];
};

/** A null stands for an entity that does not exist yet, or any longer. */
export interface ProfileChange {
  readonly before: Profile | null;
  readonly after: Profile | null;
}

type Finder = Pick<BatchingReader, "find">;

/** The entity that an origin is now part of. */
export async function survivorOf(id: string, reader: Finder): Promise<string> {
  return (await survivorsOf([id], reader)).get(id) ?? id;
}

/** Leaves out the origins that give their id to their entity. */
export async function survivorsOf(ids: Iterable<string>, reader: Finder): Promise<Map<string, string>> {
  const rows = await findAmong(reader, "redirects", ids, (id) => ({
    index: "key",
    where: { id, recordedTo: FOREVER },
  }));
  return new Map(rows.map(({ id, entity }) => [id, entity]));
}

/** By the id that was asked for, which may be that of a merged entity. An id that names nothing is left out. */
export async function loadProfiles(ids: Iterable<string>, reader: Finder): Promise<Map<string, Profile>> {
  const find = async (wanted: Iterable<string>): Promise<Map<string, Profile>> => {
    const rows = await findAmong(reader, "profiles", wanted, (id) => ({ index: "key", where: { id } }));
    return new Map(rows.map(({ id, profile }) => [id, profile as Profile]));
  };
  const asked = [...new Set(ids)];
  const own = await find(asked);
  const merged = asked.filter((id) => !own.has(id));
  const survivors = await survivorsOf(merged, reader);
  const theirs = await find(new Set(survivors.values()));

  const profiles = new Map<string, Profile>();
  for (const id of asked) if (own.has(id)) profiles.set(id, present(own.get(id)));
  for (const id of merged) {
    const profile = theirs.get(survivors.get(id) ?? id);
    if (profile) profiles.set(id, profile);
  }
  return profiles;
}

export function keysOf(origins: readonly Origin[]): string[] {
  return textsOf(origins.map(({ keys }) => keys));
}

export function mentionCount(origins: readonly Origin[]): number {
  return origins.reduce((sum, { mentions }) => sum + mentions, 0);
}

/** Two different keys of one kind are two things. */
export function keysClash(some: readonly string[], others: readonly string[]): boolean {
  return some.some((key) => others.some((other) => other !== key && prefixOf(other) === prefixOf(key)));
}

/** Whether evidence speaks against a mention being of these origins: another key of one kind, or a stable attribute. */
export function speaksAgainst(origins: readonly Origin[], key: string | null, stable: Attributes): boolean {
  if (key !== null && keysClash([key], keysOf(origins))) return true;
  return Object.entries(stable).some(([attribute, value]) => {
    const known = origins.flatMap((origin) => valuesOf(origin, attribute).map(plainValue)).filter((one) => one !== "");
    return known.length > 0 && known.every((other) => disagree(value, other));
  });
}

/** "1951" and "1951 02 03" agree, as one is the other told more exactly. */
function disagree(a: Json, b: Json): boolean {
  if (typeof a !== "string" || typeof b !== "string") return digest([a]) !== digest([b]);
  return !(`${a} `.startsWith(`${b} `) || `${b} `.startsWith(`${a} `));
}
