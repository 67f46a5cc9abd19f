import { present } from "../collections.ts";
import { ErstwhileError, quoted } from "../errors.ts";
import { undoMerges } from "../identity/merge-verdicts.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Workshop } from "../ledger/ledger.ts";
import { isAutomatic } from "../refold/decisions.ts";
import type { DecisionRow, Review } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";
import { judgeInvalidations, takeBack } from "./invalidation-verdicts.ts";
import { conflict, lastVersionOf, revise } from "./versions.ts";

/** Takes back the verdict on each decision or, where there is none, sets the decision itself aside. */
export async function undo(decisions: readonly DecisionRow[], review: Review, workshop: Workshop): Promise<void> {
  const { draft } = workshop;
  for (const decision of decisions) {
    if (decision.status === "UNDONE") throw conflict(decision, "is already undone.");
    if (!isUndoable(decision)) throw conflict(decision, "is still pending, so there is nothing to undo.");
  }
  await Promise.all(decisions.filter(isDeferred).map((decision) => recall(decision, review, draft)));
  await draft.flush();

  const decided = decisions.filter((decision) => !isDeferred(decision));
  const merges = decided.filter(({ kind }) => kind === "MERGE");
  if (merges.length > 0) await undoMerges(merges, { review }, workshop);
  await draft.flush();

  // Undoing a merge may have given these new versions.
  const latest = await Promise.all(
    decided.filter(({ kind }) => kind === "INVALIDATION").map(({ id }) => lastVersionOf(id, draft)),
  );
  const invalidations = latest.map(present);
  const automatic = invalidations.filter(isAutomatic);
  const judged = invalidations.filter((decision) => !isAutomatic(decision));
  if (automatic.length > 0) {
    const stamp = { verdict: "UNDO", end: null, review, batch: null } as const;
    await judgeInvalidations(
      automatic.map((decision) => ({ ...stamp, decision })),
      workshop,
    );
  }
  if (judged.length > 0) await reopen(judged, review, workshop);
}

/** What is left to undo of one request. */
export async function decisionsOfBatch(batch: string, draft: Draft): Promise<DecisionRow[]> {
  const rows = await draft.find("decisions", { index: "byBatch", where: { batch, recordedTo: FOREVER } });
  const left = rows.filter(isUndoable);
  if (left.length > 0) return left;
  const [any] = await draft.find("decisions", { index: "byBatch", where: { batch }, limit: 1 });
  throw any
    ? new ErstwhileError("CONFLICT", `Every verdict of the batch ${quoted(batch)} has been undone or replaced.`)
    : new ErstwhileError("NOT_FOUND", `This group has no batch with the id ${quoted(batch)}.`);
}

function isDeferred(decision: DecisionRow): boolean {
  return isAutomatic(decision) && decision.review?.verdict === "UNSURE";
}

function isUndoable(decision: DecisionRow): boolean {
  return decision.status === "PENDING" ? isDeferred(decision) : decision.status !== "UNDONE";
}

/** Puts a decision back in the place that it had before anyone was unsure of it. */
async function recall(decision: DecisionRow, review: Review, draft: Draft): Promise<void> {
  const order = { by: ["recordedFrom"] } as const;
  const versions = await draft.find("decisions", { index: "key", where: { id: decision.id }, order });
  const { priority } = present(versions.findLast((version) => !isDeferred(version)));
  revise(decision, { priority, review, batch: null }, draft);
}

async function reopen(decisions: readonly DecisionRow[], review: Review, workshop: Workshop): Promise<void> {
  const { draft } = workshop;
  const verdicts = new Map((await takeBack(decisions, workshop)).map((row) => [row.decision, row]));
  await Promise.all(
    decisions.map(async (decision) => {
      const again = await lastVersionOf(decision.id, draft);
      if (again?.recordedTo === FOREVER) return revise(again, { review }, draft);
      // It no longer arises, or does so under another id. This row records the undo, and the verdict keeps its id taken.
      draft.insert("decisions", { ...decision, status: "UNDONE", review, batch: null, ...draft.recorded });
      draft.insert("verdicts", { ...present(verdicts.get(decision.id)), effect: "none", episode: null });
    }),
  );
}
