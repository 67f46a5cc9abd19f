// The one place where recorded time is rewritten.
import { isDeepStrictEqual } from "node:util";
import { stringify } from "safe-stable-stringify";
import { keyOf, type Row } from "../backup/format.ts";
import { groupBy } from "../collections.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Recorded } from "../store/rows.ts";
import type { Rows } from "../store/tables.ts";
import { BEGINNING, FOREVER } from "../time/moment.ts";

type Rewritten = "facts" | "values" | "evidence" | "decisions" | "entities" | "aliases" | "entityKeys";

/** The parts of the rows that were believed during `[from, to)`. */
export function during<Version extends Recorded>(rows: readonly Version[], from: number, to: number): Version[] {
  return rows.flatMap((row) => {
    const [recordedFrom, recordedTo] = [Math.max(row.recordedFrom, from), Math.min(row.recordedTo, to)];
    return recordedFrom < recordedTo ? [{ ...row, recordedFrom, recordedTo }] : [];
  });
}

/** The stored rows, with `past` in their place from `since` until the draft's commit. The present is left as it is. */
export function withPast<Version extends Recorded>(
  stored: readonly Version[],
  past: readonly Version[],
  since: number,
  { recordedAt }: Draft,
): Version[] {
  return [
    ...during(stored, BEGINNING, since),
    ...during(past, since, recordedAt),
    ...during(stored, recordedAt, FOREVER),
  ];
}

/** Replaces `stored` with `wanted`, writing only what differs. Versions that say the same and touch become one. */
export function rewrite<T extends Rewritten>(
  table: T,
  stored: readonly Rows[T][],
  wanted: readonly Rows[T][],
  draft: Draft,
): void {
  const key = (row: Rows[T]): string => JSON.stringify(keyOf(table, row as unknown as Row));
  const gone = new Map(stored.map((row) => [key(row), row]));
  for (const version of joined(wanted)) {
    const row = table === "facts" ? withLapse(version) : version;
    const before = gone.get(key(row));
    gone.delete(key(row));
    if (!before) draft.insert(table, row);
    else if (!isDeepStrictEqual(before, row)) draft.update(table, row);
  }
  for (const row of gone.values()) draft.remove(table, row);
}

function withLapse<Version extends Recorded>(row: Version): Version {
  return { ...row, lapsed: (row as unknown as Rows["facts"]).until <= row.recordedFrom };
}

function joined<Version extends Recorded>(rows: readonly Version[]): Version[] {
  const said = (row: Version): unknown => stringify({ ...row, recordedFrom: 0, recordedTo: 0, lapsed: 0, marks: 0 });
  const versions: Version[] = [];
  for (const alike of groupBy(rows, said).values()) {
    let last: Version | undefined;
    for (const row of alike.sort((a, b) => a.recordedFrom - b.recordedFrom)) {
      const touches = last?.recordedTo === row.recordedFrom;
      if (touches) versions.pop();
      last = last && touches ? { ...row, recordedFrom: last.recordedFrom } : row;
      versions.push(last);
    }
  }
  return versions;
}

export function earliest(times: readonly number[]): number {
  return times.reduce((first, time) => Math.min(first, time), FOREVER);
}

/** For a query's `in`, without repeats. */
export function among(values: Iterable<string>): { in: string[] } {
  return { in: [...new Set(values)] };
}
