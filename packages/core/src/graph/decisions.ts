import { isInForce } from "../refold/decisions.ts";
import type { Condition, Selection, Where } from "../store/query.ts";
import type { DecisionKind, DecisionRow, DecisionStatus } from "../store/rows.ts";
import * as facts from "./facts.ts";
import { countAll, type List, probe, scanList } from "./list.ts";
import { readPage } from "./page.ts";
import { asKnown, believed, believedParts, lastVersion } from "./recorded-time.ts";
import type { ById, PageRequest } from "./requests.ts";
import type { Decision, Page, Supersession } from "./results.ts";
import type { Source } from "./source.ts";
import type { View } from "./view.ts";

/** A null means the same as leaving the field out. */
export interface DecisionFilter {
  readonly kind?: DecisionKind | null;
  readonly status?: DecisionStatus | null;
  readonly rule?: DecisionRow["rule"] | null;
  readonly flag?: DecisionRow["flags"][number] | null;
  /** The episode that gave rise to it. */
  readonly episode?: string | null;
  /** That episode's `sourceDescription`. */
  readonly source?: string | null;
  readonly batch?: string | null;
  readonly minScore?: number | null;
  readonly maxScore?: number | null;
}

export interface FilteredDecisions extends PageRequest {
  readonly where?: DecisionFilter | null;
}

const KINDS: readonly DecisionKind[] = ["MERGE", "INVALIDATION"];
const STATUSES: readonly DecisionStatus[] = ["PENDING", "APPLIED", "APPROVED", "REJECTED", "UNDONE"];

export async function byId(source: Source, { view, id }: ById): Promise<Decision | null> {
  const [row] = await source.find("decisions", lastVersion(view, id));
  return row && row.recordedTo > view.knownAt ? asKnown(row, view) : null;
}

export function matching(filter: DecisionFilter): Condition<"decisions"> {
  const { kind, status, rule, flag, episode, source, batch, minScore, maxScore } = filter;
  const where: Where<"decisions"> = {
    kind: kind ?? undefined,
    status: status ?? undefined,
    rule: rule ?? undefined,
    episode: episode ?? undefined,
    batch: batch ?? undefined,
    score: { gte: minScore ?? undefined, lte: maxScore ?? undefined },
  };
  const all: Condition<"decisions">[] = [{ where }];
  if (flag) all.push({ term: { json: "flags" }, includes: flag });
  if (source != null) {
    all.push({
      exists: { table: "episodes", index: "key", on: { id: "episode" }, where: { sourceDescription: source } },
    });
  }
  return { all };
}

/** The narrowest way in, if the filter names one episode or batch. */
export function directly({ episode, batch }: DecisionFilter, view: View): Selection<"decisions"> | undefined {
  if (batch != null) return { index: "byBatch", where: { batch, ...believed(view) } };
  return episode == null ? undefined : { index: "byEpisode", where: { episode, ...believed(view) } };
}

/** The latest recorded first. The selections must not overlap. */
export function latestFirst(source: Source, view: View, selections: readonly Selection<"decisions">[]): List<Decision> {
  const by = ["recordedFrom", "id"] as const;
  return {
    parts: [selections.map((one) => probe(source, "decisions", { ...one, by }, (row) => asKnown(row, view)))],
    descending: true,
    count: () => countAll(source, "decisions", selections),
  };
}

export function page(source: Source, request: FilteredDecisions): Promise<Page<Decision>> {
  const wanted = request.where ?? {};
  const filter = matching(wanted);
  return readPage(request, ["decisions", wanted], (view) => {
    const direct = directly(wanted, view);
    if (direct) return latestFirst(source, view, [{ ...direct, filter }]);
    const [current, closedSince] = believedParts(view);
    const ranges = (wanted.status ? [wanted.status] : STATUSES).flatMap((status) =>
      (wanted.kind ? [wanted.kind] : KINDS).map((kind) => ({ ...current, status, kind })),
    );
    return latestFirst(
      source,
      view,
      [...ranges, closedSince].map((where) => ({ index: "byTime", where, filter })),
    );
  });
}

/** A decision's versions up to `knownAt`, the oldest first. */
export function history(source: Source, request: ById & PageRequest): Promise<Page<Decision>> {
  const { id } = request;
  return readPage(request, ["decisionHistory", id], (view) =>
    scanList(
      source,
      "decisions",
      { index: "key", where: { id, recordedFrom: { lte: view.knownAt } }, by: ["recordedFrom"], descending: false },
      (row) => asKnown(row, view),
    ),
  );
}

export async function supersessions(source: Source, { view, id }: ById): Promise<Supersession[]> {
  const rows = await source.find("decisions", {
    index: "byLoser",
    where: { loserFact: id, ...believed(view) },
    order: { by: ["at", "id"] },
  });
  return Promise.all(
    rows.filter(isInForce).map(async (row) => ({
      decision: asKnown(row, view),
      fact: row.winnerFact === null ? null : await facts.byId(source, { view, id: row.winnerFact }),
    })),
  );
}
