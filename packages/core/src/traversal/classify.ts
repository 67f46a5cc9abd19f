// What differs about one fact or attribute value between two points. A point shows history up to its `asOf`.
import { isDeepStrictEqual } from "node:util";
import type { FactRow, ValueRow } from "../store/rows.ts";
import { BEGINNING, FOREVER } from "../time/moment.ts";

export type ChangeKind = "WORLD_CHANGED" | "LEARNT_LATE" | "WAS_WRONG";
export type ChangeEffect = "BEGAN" | "ENDED" | "BEGAN_AND_ENDED" | "ADDED" | "REVISED" | "REMOVED";

export interface Verdict {
  readonly kind: ChangeKind;
  readonly effect: ChangeEffect;
}

type Version = FactRow | ValueRow;

const startOf = (row: Version): number => ("since" in row ? row.since : row.validFrom);
const endOf = (row: Version): number => ("until" in row ? row.until : row.validTo);

/**
 * `before` and `after` are its versions at the two `knownAt`s. If they tell a different story up to the first `asOf`,
 * our records changed. Otherwise the world did, if it began or ended between the two `asOf`s.
 */
export function classify(
  before: Version | undefined,
  after: Version | undefined,
  from: number,
  to: number,
): Verdict | null {
  const [told, retold] = [before, after].map((row) => (row && startOf(row) <= from ? row : undefined));
  if (told && !retold) return { kind: "WAS_WRONG", effect: after ? "REVISED" : "REMOVED" };
  if (retold && !told) return { kind: "LEARNT_LATE", effect: before ? "REVISED" : "ADDED" };
  const revision = told && retold && revisionOf(told, retold, from);
  if (revision) return revision;
  if (!after) return null;
  const between = (at: number): boolean => at > from && at <= to;
  const [began, ended] = [between(startOf(after)), between(endOf(after))];
  if (began) return { kind: "WORLD_CHANGED", effect: ended ? "BEGAN_AND_ENDED" : "BEGAN" };
  return ended ? { kind: "WORLD_CHANGED", effect: "ENDED" } : null;
}

/** Filling a gap is learning. Taking back anything that was said is having been wrong. */
function revisionOf(told: Version, retold: Version, asOf: number): Verdict | null {
  const [oldEnd, newEnd] = [told, retold].map((row) => (endOf(row) <= asOf ? endOf(row) : FOREVER));
  const [oldSaid, newSaid] = [contentOf(told), contentOf(retold)];
  const startMoved = startOf(told) !== startOf(retold);
  const startWasStated = startOf(told) !== BEGINNING && !told.validFromInferred;
  if (
    (startMoved && startWasStated) ||
    (oldEnd !== newEnd && oldEnd !== FOREVER) ||
    oldSaid.some((part) => !newSaid.some((other) => isDeepStrictEqual(part, other)))
  ) {
    return { kind: "WAS_WRONG", effect: "REVISED" };
  }
  if (oldEnd !== newEnd) return { kind: "LEARNT_LATE", effect: "ENDED" };
  return startMoved || newSaid.length > oldSaid.length ? { kind: "LEARNT_LATE", effect: "REVISED" } : null;
}

function contentOf(row: Version): unknown[] {
  if ("value" in row) return [{ subject: row.subject, value: row.value }];
  return [{ subject: row.subject, object: row.object }, ...Object.entries(row.attributes)];
}
