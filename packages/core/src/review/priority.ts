import type { Invalidation } from "../fold/invalidations.ts";
import type { DecisionFlag } from "../store/rows.ts";

/** A decision's place in the queue. `doubt` runs from 0 to 1, and `impact` counts the facts or mentions at stake. */
export function priorityOf(doubt: number, impact: number): number {
  return Math.round(doubt * Math.log2(2 + impact) * 1000) / 1000;
}

const DOUBTS: Readonly<Record<DecisionFlag, number>> = {
  OVERRODE_STATED_DATE: 0.5,
  CLOSED_MANY_FACTS: 0.5,
  RESTS_ON_INFERRED_DATE: 0.2,
  MOOT: 0,
};

/** Only a tie, or an invalidation with a flag, joins the queue. */
export function invalidationPriority({ rule, flags, impact }: Invalidation): number | null {
  if (rule === "TIE") return priorityOf(1, impact);
  const trust = flags.reduce((left, flag) => left * (1 - DOUBTS[flag]), 1);
  return trust === 1 ? null : priorityOf(1 - trust, impact);
}

/** Below all that nobody has seen, and below all that was put off earlier. */
export function deferredPriority(recordedAt: number): number {
  return -recordedAt;
}
