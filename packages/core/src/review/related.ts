// The decisions that bear on one fact or one entity.
import { type FilteredDecisions, latestFirst, matching } from "../graph/decisions.ts";
import { readPage } from "../graph/page.ts";
import { believed } from "../graph/recorded-time.ts";
import type { ById } from "../graph/requests.ts";
import type { Decision, Page } from "../graph/results.ts";
import type { Source } from "../graph/source.ts";
import type { View } from "../graph/view.ts";
import { mergedFrom } from "../identity/reads.ts";
import type { Condition, Selection, Where } from "../store/query.ts";

type Request = ById & FilteredDecisions;
type Way = readonly [index: Selection<"decisions">["index"], where: Where<"decisions">];

/** A decision that both ways find is listed by the first. */
function eitherWay(first: Way, second: Way, view: View, filter: Condition<"decisions">): Selection<"decisions">[] {
  return [
    { index: first[0], where: { ...first[1], ...believed(view) }, filter },
    {
      index: second[0],
      where: { ...second[1], ...believed(view) },
      filter: { all: [filter, { not: { where: first[1] } }] },
    },
  ];
}

function aboutFacts(ids: readonly string[], view: View, filter: Condition<"decisions">): Selection<"decisions">[] {
  return eitherWay(["byLoser", { loserFact: { in: ids } }], ["byWinner", { winnerFact: { in: ids } }], view, filter);
}

/** The invalidations that it lost or won. */
export function ofFact(source: Source, request: Request): Promise<Page<Decision>> {
  const { id, where } = request;
  return readPage(request, ["factDecisions", id, where], (view) =>
    latestFirst(source, view, aboutFacts([id], view, matching(where ?? {}))),
  );
}

/** The merges of its origins, and the invalidations of the facts that it has or had. */
export function ofEntity(source: Source, request: Request): Promise<Page<Decision>> {
  const { id, where } = request;
  return readPage(request, ["entityDecisions", id, where], async (view) => {
    const filter = matching(where ?? {});
    const origins = { in: [id, ...(await mergedFrom(source, { view, id }))] };
    const merges = eitherWay(["byLeft", { leftOrigin: origins }], ["byRight", { rightOrigin: origins }], view, filter);
    if (where?.kind === "MERGE") return latestFirst(source, view, merges);

    const recordedFrom = { lte: view.knownAt };
    const facts = await Promise.all([
      source.find("facts", { index: "bySubject", where: { subject: origins, recordedFrom }, filter: DECIDED }),
      source.find("facts", { index: "byObject", where: { object: origins, recordedFrom }, filter: DECIDED }),
    ]);
    const ids = [...new Set(facts.flat().map((fact) => fact.id))];
    return latestFirst(source, view, [...merges, ...aboutFacts(ids, view, filter)]);
  });
}

const DECIDED: Condition<"facts"> = {
  any: [
    { exists: { table: "decisions", index: "byLoser", on: { loserFact: "id" }, where: {} } },
    { exists: { table: "decisions", index: "byWinner", on: { winnerFact: "id" }, where: {} } },
  ],
};
