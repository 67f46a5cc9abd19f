// Where the ontology's rules would shorten a fact that Graphiti let stand, a verdict says that both sides are true.
import type { Workshop } from "../ledger/ledger.ts";
import { isAutomatic } from "../refold/decisions.ts";
import { judgeInvalidations, takeBack } from "../review/invalidation-verdicts.ts";
import type { DecisionRow } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";

const NOTE = "Graphiti held both of these at once.";

/** Rejects each invalidation that this commit led to. Setting one aside can bring the next to light. */
export async function keepIntervals(workshop: Workshop): Promise<void> {
  const { draft } = workshop;
  const review = { verdict: "REJECT", by: "migrate-from-graphiti", note: NOTE, at: draft.recordedAt };
  for (;;) {
    await draft.flush();
    const made = [...draft.changes("decisions")].flatMap(([, { id, kind }]) => (kind === "INVALIDATION" ? id : []));
    const open = (await current(made, workshop)).filter(isAutomatic);
    if (open.length === 0) return;
    await judgeInvalidations(
      open.map((decision) => ({ decision, verdict: "REJECT", end: null, review, batch: null })),
      workshop,
    );
  }
}

/** Takes back the verdicts on claims that are about to change, so that none outlasts the overlap that called for it. */
export async function liftVerdicts(claims: readonly string[], workshop: Workshop): Promise<void> {
  const verdicts = await workshop.draft.findAll("verdicts", [
    { index: "byLoserClaim", where: { loserClaim: { in: claims } } },
    { index: "byWinnerClaim", where: { winnerClaim: { in: claims } } },
  ]);
  const decisions = await current(
    verdicts.map(({ decision }) => decision),
    workshop,
  );
  if (decisions.length > 0) await takeBack(decisions, workshop);
}

async function current(ids: readonly string[], { draft }: Workshop): Promise<DecisionRow[]> {
  if (ids.length === 0) return [];
  return draft.find("decisions", { index: "key", where: { id: { in: [...new Set(ids)] }, recordedTo: FOREVER } });
}
