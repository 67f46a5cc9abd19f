// The two facts of an invalidation as lanes of a timeline, in each of the states that a reviewer compares.
import type { DecisionInFullFragment, FactDatesFragment, PreviewFragment } from "../api/generated.ts";
import { describeClaim } from "./wording.ts";

export interface Lane {
  readonly side: "loser" | "winner";
  readonly label: string;
  readonly relation: string;
  /** Null when it makes no fact. */
  readonly dates: FactDatesFragment | null;
}

type Side = NonNullable<DecisionInFullFragment["loser"]>;

function lanesOf(decision: DecisionInFullFragment, datesOf: (side: Side) => FactDatesFragment | null): Lane[] {
  return (["loser", "winner"] as const).flatMap((name) => {
    const side = decision[name];
    // An ending is only a date, which the timeline marks.
    if (!side?.claim || side.claim.kind === "ENDING") return [];
    return { side: name, label: describeClaim(side.claim), relation: side.claim.relation, dates: datesOf(side) };
  });
}

export function asStated(decision: DecisionInFullFragment): Lane[] {
  return lanesOf(decision, ({ claim }) => claim);
}

export function asItStands(decision: DecisionInFullFragment): Lane[] {
  return lanesOf(decision, ({ fact }) => fact);
}

export function asPreviewed(decision: DecisionInFullFragment, { changes }: PreviewFragment): Lane[] {
  return lanesOf(decision, ({ fact, claim }) => {
    const change = changes.find(({ before, after }) =>
      fact
        ? before?.id === fact.id
        : before === null && after?.relation === claim?.relation && after?.objectName === claim?.objectName,
    );
    return change ? change.after : fact;
  });
}

/** Where a time falls, in percent. The dates are spaced by order, so that a day and a decade can both be seen. */
export function placesOf(lanes: readonly Lane[], moment: string | null): (time: string) => number {
  const times = [moment, ...lanes.flatMap(({ dates }) => [dates?.validFrom, dates?.validTo])];
  const stops = [...new Set(times.flatMap((time) => (time ? Date.parse(time) : [])))].sort((a, b) => a - b);
  return (time) => (100 * (stops.indexOf(Date.parse(time)) + 0.4)) / (stops.length + 0.4);
}
