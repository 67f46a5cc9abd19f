// Which of a thread's episodes a summary leaves out.
import { believed } from "../graph/recorded-time.ts";
import { statedBy } from "../graph/valid-time.ts";
import type { View } from "../graph/view.ts";
import type { Condition, Query, Selection } from "../store/query.ts";
import type { ThreadSummaryRow } from "../store/rows.ts";

export const IN_ORDER = ["referenceTime", "id"] as const;

/** The latest first. */
export function summariesOf(thread: string, view: View, limit: number): Query<"threadSummaries"> {
  const where = { thread, throughTime: statedBy(view), ...believed(view) };
  return { index: "key", where, order: { by: ["recordedFrom"], descending: true }, limit };
}

/** The episodes that come after all those in the summary. With no summary, every episode. */
export function following(thread: string, summary: ThreadSummaryRow | undefined, view: View): Selection<"episodes"> {
  const referenceTime = { gte: summary?.throughTime, ...statedBy(view) };
  const where = { thread, referenceTime, recordedAt: { lte: view.knownAt } };
  const all = [standing(view)];
  if (summary)
    all.push({ not: { where: { referenceTime: summary.throughTime, id: { lte: summary.throughEpisode } } } });
  return { index: "byThread", where, filter: { all } };
}

/** The episodes that arrived after the summary was made, but were stated before its end. */
export function backfills({ thread, knownAt, throughTime }: ThreadSummaryRow, view: View): Selection<"episodes"> {
  const where = { thread, recordedAt: { gt: knownAt, lte: view.knownAt }, referenceTime: { lt: throughTime } };
  return { index: "byThreadArrival", where, filter: standing(view) };
}

function standing({ knownAt }: View): Condition<"episodes"> {
  return { not: { where: { retractedAt: { lte: knownAt } } } };
}
