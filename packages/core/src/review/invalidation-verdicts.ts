// Gives verdicts on invalidations, and takes them back. Each is an input to the fold, kept beside its decision.
import { present } from "../collections.ts";
import { stateEnd } from "../ledger/end-fact.ts";
import { envelopeOf, markRetracted } from "../ledger/episodes.ts";
import type { Workshop } from "../ledger/ledger.ts";
import { unrecord } from "../ledger/unrecord.ts";
import { bindStored } from "../refold/bound-claim.ts";
import { claimsOf } from "../refold/edit.ts";
import { refold } from "../refold/refold.ts";
import type { ClaimRow, DecisionRow, VerdictRow } from "../store/rows.ts";
import { type Judgement, rulingOf } from "./ruling.ts";
import { revise } from "./versions.ts";

/** The decisions must be automatic ones, on which no verdict stands. */
export async function judgeInvalidations(judgements: readonly Judgement[], workshop: Workshop): Promise<void> {
  const { draft } = workshop;
  const rulings = await Promise.all(judgements.map((judgement) => rulingOf(judgement, draft)));
  const removed = new Map<string, ClaimRow>();
  await Promise.all(
    rulings.map(async ({ decision, status, review, batch, row, withdrawn = [] }) => {
      revise(decision, { status, review, batch, priority: null }, draft);
      draft.insert("verdicts", row);
      const statements = [...new Set(withdrawn.map((stored) => stored.row.id))];
      for (const claim of (await Promise.all(statements.map((id) => claimsOf(id, draft)))).flat()) {
        draft.insert("withdrawals", { decision: decision.id, claim: claim.id });
        removed.set(claim.id, claim);
      }
    }),
  );
  await draft.flush();

  const touched = rulings.flatMap(({ row }) => (row.effect === "truce" ? row.loserTriple : []));
  await refold({ removed: [...removed.values()], touched }, workshop);
  for (const claim of removed.values()) draft.update("claims", { ...claim, statement: null });
  await draft.flush();

  for (const { decision, newEnd } of rulings) {
    if (!newEnd) continue;
    const episode = await stateEnd(newEnd, envelopeOf({}, null), workshop);
    await draft.flush();
    draft.update("verdicts", { ...present((await verdictsOn([decision], workshop))[0]), episode: episode.id });
  }
  await draft.flush();
}

/**
 * Takes out all that these verdicts put into the ledger. Each decision is closed, and is made again by the fold if it
 * still arises. Returns the verdicts as they stood.
 */
export async function takeBack(decisions: readonly DecisionRow[], workshop: Workshop): Promise<VerdictRow[]> {
  const { draft, rivalry } = workshop;
  const decision = { in: decisions.map(({ id }) => id) };
  const [verdicts, withdrawals] = await Promise.all([
    verdictsOn(decisions, workshop),
    draft.find("withdrawals", { index: "key", where: { decision } }),
  ]);
  for (const row of decisions) draft.close("decisions", row);
  for (const row of verdicts) draft.remove("verdicts", row);
  for (const row of withdrawals) draft.remove("withdrawals", row);
  await draft.flush();

  const id = { in: verdicts.flatMap(({ episode }) => episode ?? []) };
  for (const episode of await draft.find("episodes", { index: "key", where: { id } })) {
    if (episode.retractedAt !== null) continue;
    markRetracted(episode, draft);
    await unrecord(episode.id, workshop);
    await draft.flush();
  }
  const claims = await draft.find("claims", {
    index: "key",
    where: { id: { in: [...new Set(withdrawals.map(({ claim }) => claim))] } },
    filter: { not: { exists: { table: "withdrawals", index: "byClaim", on: { claim: "id" }, where: {} } } },
  });
  const free = claims.filter(({ retractedAt }) => retractedAt === null);
  const added = await bindStored(free, draft, rivalry);
  await refold({ added, touched: verdicts.map(({ loserTriple }) => loserTriple) }, workshop);
  for (const { row } of added) draft.update("claims", row);
  await draft.flush();
  return verdicts;
}

function verdictsOn(decisions: readonly DecisionRow[], { draft }: Workshop): Promise<VerdictRow[]> {
  return draft.find("verdicts", { index: "key", where: { decision: { in: decisions.map(({ id }) => id) } } });
}
