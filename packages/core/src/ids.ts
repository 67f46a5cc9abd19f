import { hash, randomBytes } from "node:crypto";
import { stringify } from "safe-stable-stringify";
import type { Range } from "./store/query.ts";

/** A short, stable name for any JSON value, whatever the order of its keys. */
export function digest(value: unknown): string {
  return hash("sha256", typeof value === "string" ? value : (stringify(value) ?? ""), "base64url").slice(0, 18);
}

/** Ids for one commit. They sort by time, which keeps index writes close together, and differ between groups. */
export function idSequence(recordedAt: number): () => string {
  const prefix = recordedAt.toString(36).padStart(9, "0") + randomBytes(4).readUInt32BE().toString(36).padStart(7, "0");
  let count = 0;
  return () => prefix + (count++).toString(36);
}

/**
 * A stable id for `value`, which sorts among the others that are made `near` the same id of `idSequence`. A commit's rows
 * then share a few pages of each index, where plain digests would take a page each.
 */
export function digestNear(near: string, value: unknown): string {
  return near.slice(0, 8) + digest(value).slice(0, 12);
}

/** The commit that made an id of `idSequence`. */
export function madeAt(id: string): number {
  return Number.parseInt(id.slice(0, 9), 36);
}

/** The id of an episode's nth mention or claim. */
export function idUnder(episode: string, position: number): string {
  return `${episode}.${position.toString(36).padStart(4, "0")}`;
}

/** The position in the id of a mention or claim. */
export function positionOf(id: string): number {
  const start = id.indexOf(".") + 1;
  return Number.parseInt(id.slice(start, start + 4), 36);
}

/** The ids of all of an episode's mentions, or all of its claims. */
export function idsUnder(episode: string): Range<string> {
  return { gt: `${episode}.`, lt: `${episode}/` };
}
