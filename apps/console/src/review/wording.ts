import type {
  ClaimLineFragment,
  DecisionFlag,
  DecisionKind,
  DecisionRowFragment,
  DecisionRule,
  DecisionStatus,
} from "../api/generated.ts";
import type { Tone } from "../ui/page.tsx";
import { formatValue, humanise } from "../ui/words.ts";
import { answersTo } from "./answers.ts";

export const KINDS: Readonly<Record<DecisionKind, string>> = { MERGE: "Merges", INVALIDATION: "Invalidations" };

export const RULES: Readonly<Record<DecisionRule, string>> = {
  RIVAL: "A rival started",
  ENDING: "Said to have ended",
  CORRECTION: "Corrected later",
  STALE_SIGHTING: "Out of date when stated",
  TIE: "Rivals stated together",
  IDENTIFIER: "Same identifier",
  NAME: "Same name",
  SCORE: "Look alike",
  AMBIGUOUS: "Fits several entities",
  MANUAL: "Merged by hand",
  SPLIT: "Split by hand",
};

export const FLAGS: Readonly<Record<DecisionFlag, string>> = {
  OVERRODE_STATED_DATE: "Overrode a stated date",
  RESTS_ON_INFERRED_DATE: "Rests on an inferred date",
  CLOSED_MANY_FACTS: "Closed many facts",
  MOOT: "No longer arises",
};

export const STATUSES: Readonly<Record<DecisionStatus, string>> = {
  PENDING: "Pending",
  APPLIED: "Automatic",
  APPROVED: "Approved",
  REJECTED: "Rejected",
  UNDONE: "Undone",
};

export const STATUS_TONES: Readonly<Record<DecisionStatus, Tone>> = {
  PENDING: "warn",
  APPLIED: "plain",
  APPROVED: "good",
  REJECTED: "bad",
  UNDONE: "plain",
};

/** What a claim says, without its dates. */
export function describeClaim(claim: ClaimLineFragment): string {
  const { subjectName, relation, objectName, attributes, kind } = claim;
  if (objectName === null) {
    return `${subjectName}: ${humanise(relation)} is ${formatValue((attributes as { value: unknown }).value)}`;
  }
  return `${subjectName} ${kind === "ENDING" ? "no longer " : ""}${humanise(relation)} ${objectName}`;
}

export function titleOf({ kind, rule, left, right, loser, winner }: DecisionRowFragment): string {
  if (kind === "MERGE")
    return [left, right].map((side) => side?.mentions.nodes[0]?.name ?? "(withdrawn)").join(" and ");
  const [old, next] = [loser?.claim, winner?.claim];
  if (!old) return "A fact that was erased";
  if (!next) return describeClaim(old);
  if (next.kind === "ENDING") return describeClaim(next);
  return describeClaim(old) + (rule === "TIE" ? ", or " : " → ") + differenceOf(old, next);
}

/** As little of the second claim as tells it from the first. */
function differenceOf(first: ClaimLineFragment, second: ClaimLineFragment): string {
  if (second.subjectName !== first.subjectName || second.objectName === null) return describeClaim(second);
  if (second.relation !== first.relation) return `${humanise(second.relation)} ${second.objectName}`;
  if (second.objectName !== first.objectName) return second.objectName;
  return formatValue(second.attributes) || describeClaim(second);
}

/** A probability, never rounded to certainty. */
export function formatScore(score: number): string {
  if (score > 0.99) return "over 99%";
  return score < 0.01 ? "under 1%" : `${Math.round(score * 100)}%`;
}

/** Who last said what of a decision, or null if nobody has. */
export function describeReview(decision: Pick<DecisionRowFragment, "kind" | "rule" | "review">): string | null {
  const { review } = decision;
  if (!review) return null;
  const answer = answersTo(decision).find(({ verdict }) => verdict === review.verdict);
  return `${review.by ?? "A reviewer"} ${answer ? `answered “${answer.label}”` : "undid it"}`;
}
