// The decisions that need a person, which are those that have a priority.
import { groupBy } from "../collections.ts";
import { compareText } from "../fold/statement.ts";
import { type DecisionFilter, directly, type FilteredDecisions, matching } from "../graph/decisions.ts";
import { countAll, probe } from "../graph/list.ts";
import { readPage } from "../graph/page.ts";
import { asKnown, believedParts } from "../graph/recorded-time.ts";
import type { Decision, Page } from "../graph/results.ts";
import type { Source } from "../graph/source.ts";
import type { View } from "../graph/view.ts";
import type { Selection } from "../store/query.ts";
import type { DecisionKind, DecisionRow } from "../store/rows.ts";
import { BEGINNING } from "../time/moment.ts";

type Rule = DecisionRow["rule"];

const KIND_OF: Readonly<Record<Rule, DecisionKind>> = {
  IDENTIFIER: "MERGE",
  NAME: "MERGE",
  SCORE: "MERGE",
  AMBIGUOUS: "MERGE",
  MANUAL: "MERGE",
  SPLIT: "MERGE",
  RIVAL: "INVALIDATION",
  ENDING: "INVALIDATION",
  CORRECTION: "INVALIDATION",
  STALE_SIGHTING: "INVALIDATION",
  TIE: "INVALIDATION",
};
const RULES = Object.keys(KIND_OF) as Rule[];
const MOST_SOURCES = 50;

export interface CountsRequest {
  readonly view: View;
  readonly where?: DecisionFilter | null;
}

export interface RuleCount {
  readonly kind: DecisionKind;
  readonly rule: Rule;
  readonly count: number;
}

export interface SourceCount {
  /** The episodes' `sourceDescription`. Null for those that have none. */
  readonly source: string | null;
  readonly count: number;
}

function rulesOf({ kind, rule }: DecisionFilter): Rule[] {
  return RULES.filter((one) => (rule ?? one) === one && (kind ?? KIND_OF[one]) === KIND_OF[one]);
}

/** Each rule has its own range of the index, so a filter by kind or rule passes over nothing. */
function selectionsOf(wanted: DecisionFilter, view: View): Selection<"decisions">[] {
  const filter = matching(wanted);
  const direct = directly(wanted, view);
  if (direct) return [{ ...direct, filter: { all: [filter, { where: { priority: { gt: BEGINNING } } }] } }];
  const [current, closedSince] = believedParts(view);
  const ranges = rulesOf(wanted).map((rule) => ({ ...current, rule }));
  return [...ranges, closedSince].map((where) => ({ index: "byQueue", where, filter }));
}

export function queue(source: Source, request: FilteredDecisions): Promise<Page<Decision>> {
  const wanted = request.where ?? {};
  return readPage(request, ["queue", wanted], (view) => {
    const selections = selectionsOf(wanted, view);
    const by = ["priority", "id"] as const;
    return {
      parts: [selections.map((one) => probe(source, "decisions", { ...one, by }, (row) => asKnown(row, view)))],
      descending: true,
      count: () => countAll(source, "decisions", selections),
    };
  });
}

/** The largest first. Rules with nothing in the queue are left out. */
export async function countsByRule(source: Source, { view, where }: CountsRequest): Promise<RuleCount[]> {
  const counts = await Promise.all(
    rulesOf(where ?? {}).map(async (rule) => ({
      kind: KIND_OF[rule],
      rule,
      count: await countAll(source, "decisions", selectionsOf({ ...where, rule }, view)),
    })),
  );
  return counts.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count);
}

/** The largest sources. It reads the whole queue. */
export async function countsBySource(source: Source, { view, where }: CountsRequest): Promise<SourceCount[]> {
  const rows = await Promise.all(selectionsOf(where ?? {}, view).map((one) => source.find("decisions", one)));
  const ids = [...new Set(rows.flat().flatMap(({ episode }) => episode ?? []))];
  const episodes = await source.find("episodes", {
    index: "key",
    where: { id: { in: ids }, sourceDescription: { gte: "" } },
  });
  const described = new Map<string | null, string | null>(episodes.map((row) => [row.id, row.sourceDescription]));
  return [...groupBy(rows.flat(), ({ episode }) => described.get(episode) ?? null)]
    .map(([name, { length }]) => ({ source: name, count: length }))
    .sort((a, b) => b.count - a.count || compareText(a.source ?? "", b.source ?? ""))
    .slice(0, MOST_SOURCES);
}
