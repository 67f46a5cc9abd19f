import type { Draft } from "../ledger/draft.ts";
import type { DecisionRow } from "../store/rows.ts";
import { BEGINNING } from "../time/moment.ts";

/** A decision about whether two origins are one entity. */
export interface Merge extends DecisionRow {
  readonly leftOrigin: string;
  readonly rightOrigin: string;
}

export function newMerge(
  leftOrigin: string,
  rightOrigin: string,
  fields: Pick<Merge, "status" | "rule"> & Partial<Merge>,
  draft: Draft,
): Merge {
  return {
    id: draft.nextId(),
    kind: "MERGE",
    flags: [],
    about: `${leftOrigin} ${rightOrigin}`,
    at: BEGINNING,
    loserFact: null,
    loserClaim: null,
    winnerFact: null,
    winnerClaim: null,
    leftOrigin,
    rightOrigin,
    score: null,
    signals: [],
    episode: null,
    priority: null,
    review: null,
    batch: null,
    ...draft.recorded,
    ...fields,
  };
}

export function madeByHand({ rule }: DecisionRow): boolean {
  return rule === "MANUAL" || rule === "SPLIT";
}

/** A split cut one origin in two, so once it is undone it is what holds the halves together. */
export function joins({ status, rule }: DecisionRow): boolean {
  return status === "APPLIED" || status === "APPROVED" || (rule === "SPLIT" && status === "UNDONE");
}

/** Whether it stops its two sides from being merged automatically, or asked about again. */
export function bars(decision: DecisionRow): boolean {
  return decision.status === "REJECTED" || (decision.status === "UNDONE" && !madeByHand(decision));
}
