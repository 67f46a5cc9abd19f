import { append } from "../../collections.ts";
import type { Source } from "../../graph/source.ts";
import type { EntityRow } from "../../store/rows.ts";
import type { Times } from "../shelf/document.ts";

export type Wording = Pick<Times, "recordedFrom" | "recordedTo" | "wordedFrom" | "wordedTo">;

/** One name of an entity, with when it had it on both clocks. */
export interface Name extends Wording {
  readonly name: string;
}

export function nameOf({ name, recordedFrom, recordedTo, validFrom, validTo }: EntityRow): Name {
  return { name, recordedFrom, recordedTo, wordedFrom: validFrom, wordedTo: validTo };
}

/** Adds to `known` every name of those entities that it lacks. */
export async function namesOf(
  source: Source,
  ids: readonly string[],
  known = new Map<string, Name[]>(),
): Promise<Map<string, Name[]>> {
  const missing = [...new Set(ids.filter((id) => !known.has(id)))];
  if (missing.length === 0) return known;
  const rows = await source.find("entities", { index: "key", where: { id: { in: missing } } });
  for (const row of rows) append(known, row.id, nameOf(row));
  return known;
}

/** When both hold, if ever. */
export function overlap(a: Wording, b: Wording | undefined): Wording | undefined {
  if (!b) return undefined;
  const recordedFrom = Math.max(a.recordedFrom, b.recordedFrom);
  const recordedTo = Math.min(a.recordedTo, b.recordedTo);
  const wordedFrom = Math.max(a.wordedFrom, b.wordedFrom);
  const wordedTo = Math.min(a.wordedTo, b.wordedTo);
  return recordedFrom < recordedTo && wordedFrom < wordedTo
    ? { recordedFrom, recordedTo, wordedFrom, wordedTo }
    : undefined;
}
