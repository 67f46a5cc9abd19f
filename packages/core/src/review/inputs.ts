// What reviewers send. A null means the same as leaving the field out.
import type { Review } from "../store/rows.ts";
import type { Signature } from "./review-of.ts";

/** Of a merge, APPROVE says "the same" and REJECT "not the same". Of an invalidation, "right" and "both are true". */
export type Verdict = "APPROVE" | "REJECT" | "UNSURE" | "ENDED_ON_DATE" | "OLD_NEVER_TRUE" | "NEW_IS_WRONG";

export interface DecisionRef {
  readonly id: string;
  /** The `recordedFrom` of the version that the reviewer saw. If it has changed since, the write is a CONFLICT. */
  readonly seenAt?: number | null;
}

export interface VerdictInput extends DecisionRef {
  readonly verdict: Verdict;
  /** With ENDED_ON_DATE, when the old fact ended. */
  readonly validTo?: string | null;
}

export interface Signed extends Signature {
  readonly group: string;
}

/** What one request writes on the decisions that it changes. */
export interface Stamp {
  readonly review: Review;
  readonly batch: string | null;
}
