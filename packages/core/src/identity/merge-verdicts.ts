import { present } from "../collections.ts";
import { ErstwhileError } from "../errors.ts";
import type { Workshop } from "../ledger/ledger.ts";
import type { DecisionRow, Review } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";
import { Clusters } from "./clusters.ts";
import { type Merge, madeByHand } from "./merge-decision.ts";
import { regroup } from "./regroup.ts";

export interface Judgement {
  readonly review: Review;
  readonly batch: string | null;
}

export async function judgeMerges(
  items: readonly { readonly decision: DecisionRow; readonly same: boolean; readonly review: Review }[],
  { batch }: Pick<Judgement, "batch">,
  workshop: Workshop,
): Promise<void> {
  const clusters = await clustersOf(
    items.map(({ decision }) => decision),
    workshop,
  );
  for (const { decision, same, review } of items) {
    if (decision.status !== "PENDING" && decision.status !== "APPLIED") throw changed(decision, "take a verdict");
    clusters.set({ ...(decision as Merge), status: same ? "APPROVED" : "REJECTED", priority: null, review, batch });
  }
  await regroup(clusters, workshop);
}

/** Takes back the last verdict on each decision or, where there is none, the decision itself. */
export async function undoMerges(
  asked: readonly DecisionRow[],
  { review }: Pick<Judgement, "review">,
  workshop: Workshop,
): Promise<void> {
  for (const decision of asked)
    if (decision.status === "PENDING" || decision.status === "UNDONE") throw changed(decision, "be undone");
  // All that one manual merge or split did is undone together. Its batch is named after its first decision.
  const batches = new Set(asked.flatMap((decision) => (madeByHand(decision) ? (decision.batch ?? []) : [])));
  const mates = await workshop.draft.findAll(
    "decisions",
    [...batches].map((batch) => ({ index: "byBatch", where: { batch, recordedTo: FOREVER } })),
  );
  const acts = new Set(mates.flatMap(({ id, batch }) => (id === batch ? id : [])));
  const whole = mates.filter(({ batch, status }) => acts.has(present(batch)) && status !== "UNDONE");
  const decisions = [...new Map([...asked, ...whole].map((decision) => [decision.id, decision])).values()];

  const clusters = await clustersOf(decisions, workshop);
  for (const decision of decisions) {
    const earlier = beforeLastVerdict(present(clusters.versions.get(decision.id)));
    const { status, priority, batch } = earlier ?? { ...decision, status: "UNDONE" as const, priority: null };
    clusters.set({ ...(decision as Merge), status, priority, batch, review });
  }
  await regroup(clusters, workshop);
}

/** Verdicts stack up, and an undo takes off the top one. An automatic merge is no verdict on the question that it was. */
function beforeLastVerdict(versions: readonly Merge[]): Merge | undefined {
  let stack: Merge[] = [];
  for (const version of versions) {
    if (version.review === null) stack = [];
    else if (stack.at(-2)?.status === version.status) stack.pop();
    if (stack.at(-1)?.status === version.status) stack.pop();
    stack.push(version);
  }
  return stack.at(-2);
}

function clustersOf(decisions: readonly DecisionRow[], workshop: Workshop): Promise<Clusters> {
  return Clusters.load(
    decisions.flatMap(({ leftOrigin, rightOrigin }) => [present(leftOrigin), present(rightOrigin)]),
    workshop,
  );
}

function changed({ id, status }: DecisionRow, action: string): ErstwhileError {
  return new ErstwhileError("CONFLICT", `Decision ${id} is ${status}, so it cannot ${action}. Read it again.`);
}
