import { ErstwhileError } from "../errors.ts";
import type { Condition, Selection } from "../store/query.ts";
import type { EpisodeSource, EpisodeStatus } from "../store/rows.ts";
import { text, value } from "./comparisons.ts";
import type { AttributeFilters, StringFilter } from "./requests.ts";
import { statedBy } from "./valid-time.ts";
import type { View } from "./view.ts";

export interface EpisodeFilter {
  /** Any of these, at `knownAt`. */
  readonly status?: readonly EpisodeStatus[] | null;
  readonly source?: readonly EpisodeSource[] | null;
  readonly thread?: string | null;
  readonly key?: StringFilter | null;
  /** By top-level property. */
  readonly metadata?: AttributeFilters | null;
}

const MOST_PROPERTIES = 50;

export function episodeCondition(
  { status, source, thread, key, metadata }: EpisodeFilter,
  view: View,
): Condition<"episodes"> {
  const properties = Object.entries(metadata ?? {});
  if (properties.length > MOST_PROPERTIES)
    throw new ErstwhileError("LIMIT_EXCEEDED", `A filter can test at most ${MOST_PROPERTIES} properties of metadata.`);
  return {
    all: [
      ...text<"episodes">("key", key),
      ...text<"episodes">("source", { in: source }),
      ...text<"episodes">("thread", { eq: thread }),
      ...(status ? [hadStatus(status, view)] : []),
      ...properties.flatMap(([key, test]) =>
        value<"episodes", "episodes">({ json: "metadata", key }, test ?? {}, (each) => each),
      ),
    ],
  };
}

/** Selections that do not overlap, through the narrowest index that the filter allows. */
export function episodeSelections(wanted: EpisodeFilter, view: View): Selection<"episodes">[] {
  const { status, source, thread, key } = wanted;
  if ([status, source, key?.in].some((list) => list?.length === 0)) return [];
  const filter = episodeCondition(wanted, view);
  const where = { referenceTime: statedBy(view), recordedAt: { lte: view.knownAt } };
  const keys = key?.eq == null ? key?.in : [key.eq];
  if (keys) return [{ index: "byKey", where: { ...where, key: { in: keys } }, filter }];
  if (thread != null) return [{ index: "byThread", where: { ...where, thread }, filter }];
  if (!status) return [{ index: "byTime", where, filter }];
  const changedAt = { gt: view.knownAt };
  const unchanged = { all: [filter, { not: { where: { changedAt } } }] };
  return [
    ...[...new Set(status)].map(
      (each): Selection<"episodes"> => ({ index: "byStatus", where: { ...where, status: each }, filter: unchanged }),
    ),
    { index: "byChange", where: { ...where, changedAt }, filter },
  ];
}

/** The rule of `episodeOf`, as a condition. */
function hadStatus(statuses: readonly EpisodeStatus[], { knownAt }: View): Condition<"episodes"> {
  const changedSince = { where: { changedAt: { gt: knownAt } } };
  const applied = { where: { appliedAt: { lte: knownAt } } };
  const any: Condition<"episodes">[] = [{ all: [{ not: changedSince }, { where: { status: { in: statuses } } }] }];
  if (statuses.includes("DONE")) any.push({ all: [changedSince, applied] });
  if (statuses.includes("QUEUED")) any.push({ all: [changedSince, { not: applied }] });
  return { any };
}
