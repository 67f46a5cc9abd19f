// Which rows are believed at `knownAt`.
import type { Query, Range } from "../store/query.ts";
import type { Recorded } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";
import type { View } from "./view.ts";

interface RecordedWhere {
  readonly recordedFrom: Range<number>;
  readonly recordedTo: number | Range<number>;
}

export function believed({ knownAt }: View): RecordedWhere {
  return { recordedFrom: { lte: knownAt }, recordedTo: { gt: knownAt } };
}

/**
 * The same rows in two parts, for an index whose order follows `recordedTo`: those that are still current, which come
 * in that order, and the few that have been closed since. Ask in this order: a row that a write closes between the
 * two is then found twice, and never missed.
 */
export function believedParts({ knownAt }: View): [current: RecordedWhere, closedSince: RecordedWhere] {
  const recordedFrom = { lte: knownAt };
  return [
    { recordedFrom, recordedTo: FOREVER },
    { recordedFrom, recordedTo: { gt: knownAt, lt: FOREVER } },
  ];
}

/** The row as it stood at `knownAt`, when nobody knew that it would be closed. */
export function asKnown<Row extends Recorded>(row: Row, { knownAt }: View): Row {
  return row.recordedTo > knownAt && row.recordedTo !== FOREVER ? { ...row, recordedTo: FOREVER } : row;
}

/** Finds the last version of `id` that was recorded by `knownAt`. It may have been closed by then too. */
export function lastVersion(view: View, id: string): Query<"facts"> & Query<"decisions"> {
  return {
    index: "key",
    where: { id, recordedFrom: { lte: view.knownAt } },
    order: { by: ["recordedFrom"], descending: true },
    limit: 1,
  };
}
