import type { DecisionRowFragment, Verdict } from "../api/generated.ts";

export interface Answer {
  readonly verdict: Verdict;
  readonly label: string;
  readonly key: string;
}

const UNSURE: Answer = { verdict: "UNSURE", label: "Unsure", key: "s" };

const ON_MERGES: readonly Answer[] = [
  { verdict: "APPROVE", label: "Same", key: "y" },
  { verdict: "REJECT", label: "Not the same", key: "n" },
  UNSURE,
];

/** Without a rule, the words fit every decision of the kind. */
export function answersTo({ kind, rule }: Pick<DecisionRowFragment, "kind"> & { rule?: string }): readonly Answer[] {
  if (kind === "MERGE") return ON_MERGES;
  const [tie, ending] = [rule === "TIE", rule === "ENDING"];
  return [
    { verdict: "APPROVE", label: tie ? "The second stands" : "Right", key: "y" },
    { verdict: "REJECT", label: ending ? "It did not end" : "Both are true", key: "n" },
    { verdict: "ENDED_ON_DATE", label: tie ? "First ended on…" : "Ended on…", key: "d" },
    { verdict: "OLD_NEVER_TRUE", label: tie ? "First never true" : "Old never true", key: "o" },
    { verdict: "NEW_IS_WRONG", label: tie ? "Second is wrong" : "New is wrong", key: "w" },
    UNSURE,
  ];
}

/** Those that the API would take now. A verdict on a merge is undone before another is given. */
export function openAnswers(decision: DecisionRowFragment): readonly Answer[] {
  const { kind, status, review, flags } = decision;
  if (status === "PENDING" || status === "APPLIED") return answersTo(decision);
  if (kind === "MERGE" || flags.includes("MOOT")) return [];
  return answersTo(decision).filter(
    ({ verdict }) => verdict === "ENDED_ON_DATE" || (verdict !== "UNSURE" && verdict !== review?.verdict),
  );
}

export function isUndoable({ status, review }: DecisionRowFragment): boolean {
  return status === "PENDING" ? review?.verdict === "UNSURE" : status !== "UNDONE";
}

/** Those that change facts and need no date, the likeliest to be wanted first. */
export function previewedAnswers(decision: DecisionRowFragment): Answer[] {
  const idle: Verdict[] = ["UNSURE", "ENDED_ON_DATE"];
  if (decision.status === "APPLIED") idle.push("APPROVE");
  if (decision.status === "PENDING" && decision.kind === "MERGE") idle.push("REJECT");
  return openAnswers(decision).filter(({ verdict }) => !idle.includes(verdict));
}
