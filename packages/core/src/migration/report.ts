import { pages } from "../backup/pages.ts";
import { append } from "../collections.ts";
import type { FactRow } from "../store/rows.ts";
import type { Reader } from "../store/store.ts";
import type { Progress } from "../store/tables/ontologies.ts";
import { FOREVER } from "../time/moment.ts";

export interface MigrationReport {
  /** Those that end sooner, that end later, that are no longer believed, and that are newly believed. */
  readonly facts: Readonly<Record<"closed" | "reopened" | "removed" | "added", number>>;
  /** Those that no longer fit, that fit again, and that count with other values or dates. */
  readonly claims: Progress["claims"];
  /** Entities that were merged into others. */
  readonly merged: number;
}

/** Compares the versions that a migration closed with those that it made. Ids do not tell, since a rename changes them. */
export async function reportOn({ at, claims }: Progress, reader: Reader): Promise<MigrationReport> {
  const [before, after] = [new Map<string, number[]>(), new Map<string, number[]>()];
  for await (const { rows } of pages(reader, "facts")) {
    for (const {
      subject,
      object,
      relation,
      validFrom,
      validTo,
      recordedFrom,
      recordedTo,
    } of rows as unknown as FactRow[]) {
      if (recordedFrom !== at && recordedTo !== at) continue;
      append(recordedTo === at ? before : after, `${[subject, object].sort()} ${validFrom} ${relation}`, validTo);
    }
  }
  const facts = { closed: 0, reopened: 0, removed: 0, added: 0 };
  for (const key of new Set([...before.keys(), ...after.keys()])) {
    const [was = [], is = []] = [before, after].map((ends) => ends.get(key)?.sort((a, b) => b - a));
    for (let place = 0; place < Math.max(was.length, is.length); place++) {
      const [old, end] = [was[place], is[place]];
      if (old === undefined) facts.added++;
      else if (end === undefined) facts.removed++;
      else if (end !== old) facts[end < old ? "closed" : "reopened"]++;
    }
  }
  const where = { recordedTo: FOREVER, status: "APPLIED", kind: "MERGE", recordedFrom: at } as const;
  const [merged = 0] = await reader.count("decisions", [{ index: "byTime", where }]);
  return { facts, claims, merged };
}
