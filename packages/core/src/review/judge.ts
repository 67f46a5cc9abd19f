import { groupBy } from "../collections.ts";
import { badInput, ErstwhileError, quoted } from "../errors.ts";
import { judgeMerges } from "../identity/merge-verdicts.ts";
import { momentOf } from "../ingest/told.ts";
import type { Workshop } from "../ledger/ledger.ts";
import { isAutomatic } from "../refold/decisions.ts";
import type { DecisionRow } from "../store/rows.ts";
import type { Moment } from "../time/moment.ts";
import type { Stamp, Verdict, VerdictInput } from "./inputs.ts";
import { judgeInvalidations, takeBack } from "./invalidation-verdicts.ts";
import { deferredPriority } from "./priority.ts";
import { reviewOf, type Signature } from "./review-of.ts";
import { conflict, decisionAsSeen, revise, standingOf } from "./versions.ts";

const MOST_VERDICTS = 2000;
const ON_MERGES: readonly Verdict[] = ["APPROVE", "REJECT", "UNSURE"];

interface Case extends Stamp {
  readonly decision: DecisionRow;
  readonly verdict: Verdict;
  readonly end: Moment | null;
}

export function checkVerdicts(verdicts: readonly VerdictInput[]): void {
  if (verdicts.length === 0) throw badInput("Give at least one verdict.");
  if (verdicts.length > MOST_VERDICTS) {
    throw new ErstwhileError("LIMIT_EXCEEDED", `There are ${verdicts.length} verdicts; the limit is ${MOST_VERDICTS}.`);
  }
  for (const [id, same] of groupBy(verdicts, (one) => one.id)) {
    if (same.length > 1) throw badInput(`The decision ${quoted(id)} is listed more than once.`);
  }
  if (verdicts.some(({ verdict, validTo }) => (verdict === "ENDED_ON_DATE") !== (validTo != null))) {
    throw badInput('The verdict ENDED_ON_DATE needs "validTo", and no other verdict takes it.');
  }
}

/** Gives verdicts, all or none. Returns whether any was new. */
export async function judge(
  verdicts: readonly VerdictInput[],
  signature: Signature,
  batch: string | null,
  workshop: Workshop,
): Promise<boolean> {
  const { draft } = workshop;
  const asked = await Promise.all(
    verdicts.map(async (input): Promise<Case | undefined> => {
      const { verdict } = input;
      const [review, end] = [reviewOf(verdict, signature, draft), momentOf(input.validTo, "validTo")];
      const decision = await decisionAsSeen(input, draft);
      return isNew(input, decision) ? { decision, verdict, end, review, batch } : undefined;
    }),
  );
  const cases = asked.filter((one) => one !== undefined);
  for (const { decision, verdict, review } of cases) {
    if (verdict === "UNSURE") revise(decision, { review, batch, priority: deferredPriority(review.at) }, draft);
  }
  await draft.flush();

  const decided = cases.flatMap((one) => (one.verdict === "UNSURE" ? [] : { ...one, verdict: one.verdict }));
  // Invalidations come first, since a merge can do away with them.
  const invalidations = decided.filter(({ decision }) => decision.kind === "INVALIDATION");
  if (invalidations.length > 0) await judgeInvalidations(await afresh(invalidations, workshop), workshop);
  const merges = decided.filter(({ decision }) => decision.kind === "MERGE");
  if (merges.length > 0) {
    const items = merges.map(({ decision, verdict, review }) => ({ decision, same: verdict === "APPROVE", review }));
    await judgeMerges(items, { batch }, workshop);
  }
  return cases.length > 0;
}

/** False for a verdict that already stands, so that a retry is harmless. Refuses one that cannot be given. */
function isNew({ verdict, seenAt }: VerdictInput, decision: DecisionRow): boolean {
  if (decision.kind === "MERGE" && !ON_MERGES.includes(verdict)) {
    throw badInput(`The decision ${quoted(decision.id)} is a merge, so its verdict is APPROVE, REJECT or UNSURE.`);
  }
  if (isAutomatic(decision)) return true;
  if (verdict === decision.review?.verdict && verdict !== "ENDED_ON_DATE") return false;
  if (verdict === "UNSURE" || decision.kind === "MERGE") {
    const advice = decision.status === "UNDONE" ? "" : " Undo that first.";
    throw conflict(decision, `is already ${standingOf(decision)}.${advice}`);
  }
  if (seenAt != null || decision.status === "UNDONE") return true;
  throw conflict(decision, `is already ${standingOf(decision)}. To replace that verdict, give "seenAt".`);
}

/** Takes back the verdicts that these replace. */
async function afresh<One extends Case>(cases: readonly One[], workshop: Workshop): Promise<readonly One[]> {
  const replaced = cases.map(({ decision }) => decision).filter((decision) => !isAutomatic(decision));
  if (replaced.length === 0) return cases;
  await takeBack(replaced, workshop);
  return Promise.all(
    cases.map(async (one) => ({ ...one, decision: await decisionAsSeen({ id: one.decision.id }, workshop.draft) })),
  );
}
