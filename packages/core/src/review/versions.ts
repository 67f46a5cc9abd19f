import { ErstwhileError, quoted } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import type { DecisionRow } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";
import type { DecisionRef } from "./inputs.ts";

/** A decision's last version, which may have been closed. */
export async function lastVersionOf(id: string, draft: Draft): Promise<DecisionRow | undefined> {
  const order = { by: ["recordedFrom"], descending: true } as const;
  return (await draft.find("decisions", { index: "key", where: { id }, order, limit: 1 }))[0];
}

/** The current version, which must be the one that the reviewer saw. */
export async function decisionAsSeen({ id, seenAt }: DecisionRef, draft: Draft): Promise<DecisionRow> {
  const row = await lastVersionOf(id, draft);
  if (!row) throw new ErstwhileError("NOT_FOUND", `This group has no decision with the id ${quoted(id)}.`);
  if (row.recordedTo !== FOREVER) throw conflict(row, "no longer arises: later evidence or decisions have settled it.");
  if (seenAt != null && row.recordedFrom > seenAt) {
    throw conflict(row, `has changed since you saw it, and is now ${standingOf(row)}. Read it again.`);
  }
  return row;
}

export function standingOf({ status, review }: DecisionRow): string {
  return review?.by ? `${status} (last reviewed by ${quoted(review.by)})` : status;
}

export function conflict({ id }: DecisionRow, problem: string): ErstwhileError {
  return new ErstwhileError("CONFLICT", `The decision ${quoted(id)} ${problem}`);
}

export function revise(row: DecisionRow, changes: Partial<DecisionRow>, draft: Draft): void {
  draft.close("decisions", row);
  draft.insert("decisions", { ...row, ...changes, ...draft.recorded });
}
