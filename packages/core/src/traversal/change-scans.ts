// Where the changes of each kind lie in the indexes, so that finding them passes over little else.
import { factSelections, inStartOrder } from "../graph/fact-list.ts";
import type { Scan } from "../graph/list.ts";
import { believed, believedParts } from "../graph/recorded-time.ts";
import type { Source } from "../graph/source.ts";
import { NOT_THE_NAME } from "../graph/values.ts";
import type { View } from "../graph/view.ts";
import type { Selection, Where } from "../store/query.ts";
import type { ChangeKind } from "./classify.ts";

export interface Points {
  readonly from: View;
  readonly to: View;
}

/**
 * A scan finds the version at `to`, but for WAS_WRONG the one at `from`. A row that has no other version at the other
 * point is certain to be a change of the scan's kind; one that has is only a candidate.
 */
export interface ChangeScans {
  readonly facts: readonly Scan<"facts">[];
  readonly values: readonly Scan<"values">[];
}

export function changeScans(source: Source, kind: ChangeKind, points: Points, entity: string | undefined): ChangeScans {
  const { from, to } = points;
  const facts = (index: Selection<"facts">["index"], where: Where<"facts">): Selection<"facts">[] =>
    entity === undefined
      ? [{ index, where }]
      : factSelections(source, to, { where: { entity }, validity: "ALL" }).map((each) => ({
          ...each,
          where: { ...each.where, ...where },
        }));
  const values = (index: Selection<"values">["index"], where: Where<"values">): Selection<"values">[] => [
    { index: entity === undefined ? index : "bySubject", where: { subject: entity, ...where }, filter: NOT_THE_NAME },
  ];
  const ordered = <T extends "facts" | "values">(by: Scan<T>["by"], selections: Selection<T>[]): Scan<T>[] =>
    selections.map((selection) => ({ ...selection, by }));

  const earlier = { lte: from.asOf };
  if (kind === "WORLD_CHANGED") {
    if (from.asOf === to.asOf) return { facts: [], values: [] };
    const between = { gt: from.asOf, lte: to.asOf };
    const beginnings = facts("byStart", { validFrom: between }).flatMap((each) => inStartOrder(each, to));
    return {
      facts: [
        ...ordered<"facts">(["validFrom", "id"], beginnings),
        ...ordered<"facts">(["until", "id"], facts("byEnd", { until: between, validFrom: earlier, ...believed(to) })),
      ],
      values: [
        ...ordered<"values">(
          ["since", "id"],
          believedParts(to).flatMap((part) => values("byStart", { ...part, since: between })),
        ),
        ...ordered<"values">(["validTo", "id"], values("byEnd", { validTo: between, since: earlier, ...believed(to) })),
      ],
    };
  }
  if (from.knownAt === to.knownAt) return { facts: [], values: [] };
  const meanwhile = { gt: from.knownAt, lte: to.knownAt };
  const [index, column, recorded] =
    kind === "LEARNT_LATE"
      ? (["byRecorded", "recordedFrom", { ...believed(to), recordedFrom: meanwhile }] as const)
      : (["byStart", "recordedTo", { ...believed(from), recordedTo: meanwhile }] as const);
  return {
    facts: ordered<"facts">([column, "id"], facts(index, { ...recorded, validFrom: earlier })),
    values: ordered<"values">([column, "id"], values(index, { ...recorded, since: earlier })),
  };
}
