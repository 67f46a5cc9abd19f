// What a verdict on an invalidation means for the ledger.
import { present } from "../collections.ts";
import { badInput } from "../errors.ts";
import { isEnding } from "../fold/statement.ts";
import { conflictsOf } from "../fold/truces.ts";
import { currentFact, storedClaim } from "../ledger/current-fact.ts";
import type { Draft } from "../ledger/draft.ts";
import type { NewEnd } from "../ledger/end-fact.ts";
import { statementsBehind } from "../ledger/retract-fact.ts";
import { statementOf } from "../refold/edit.ts";
import { fromRow, type Stored } from "../refold/kept-statement.ts";
import type { ClaimRow, DecisionRow, DecisionStatus, FactRow, VerdictRow } from "../store/rows.ts";
import type { Moment } from "../time/moment.ts";
import type { Stamp, Verdict } from "./inputs.ts";

export interface Judgement extends Stamp {
  readonly decision: DecisionRow;
  /** UNDO sets an automatic invalidation aside, as REJECT does. */
  readonly verdict: Exclude<Verdict, "UNSURE"> | "UNDO";
  readonly end: Moment | null;
}

interface Effects {
  readonly effect?: VerdictRow["effect"];
  /** The statements whose claims it takes out of the fold. */
  readonly withdrawn?: readonly Stored[];
  readonly newEnd?: NewEnd;
}

export interface Ruling extends Judgement, Omit<Effects, "effect"> {
  readonly status: DecisionStatus;
  readonly row: VerdictRow;
}

interface Side extends Stored {
  readonly claim: ClaimRow;
  /** The fact that it makes at present, if any. */
  readonly fact: FactRow | undefined;
}

/** Only reads, so the verdicts of one batch are all weighed against the graph that the reviewer saw. */
export async function rulingOf(judgement: Judgement, draft: Draft): Promise<Ruling> {
  const { decision, verdict } = judgement;
  const [loser, winner] = await Promise.all([
    sideOf(decision.loserClaim, decision.loserFact, draft),
    sideOf(decision.winnerClaim, decision.winnerFact, draft),
  ]);
  const { effect = "none", ...effects } = await effectsOf(judgement, loser, winner, draft);
  const row: VerdictRow = {
    decision: decision.id,
    effect,
    at: decision.at,
    loserClaim: loser.claim.id,
    loserTriple: loser.row.triple,
    winnerClaim: winner.claim.id,
    winnerTriple: winner.row.triple,
    conflicts: conflictsOf(loser.claim.attributes, winner.claim.attributes),
    episode: null,
  };
  const status = verdict === "APPROVE" ? "APPROVED" : verdict === "UNDO" ? "UNDONE" : "REJECTED";
  return { ...judgement, ...effects, status, row };
}

async function sideOf(claimId: string | null, factId: string | null, draft: Draft): Promise<Side> {
  const claim = await storedClaim(present(claimId), draft);
  const stored = await statementOf(claim, draft);
  const cited = stored.links.find(([fact]) => fact === factId);
  return { ...stored, claim, fact: cited && (await currentFact(cited[0], draft)) };
}

async function effectsOf(
  { decision, verdict, end }: Judgement,
  loser: Side,
  winner: Side,
  draft: Draft,
): Promise<Effects> {
  switch (verdict) {
    case "APPROVE":
      // A tie has withdrawn nothing yet.
      return decision.rule === "TIE" ? { withdrawn: [loser] } : { effect: "approval" };
    case "REJECT":
    case "UNDO":
      return overrule(winner, draft);
    case "OLD_NEVER_TRUE":
      return { withdrawn: await allOf(loser, draft) };
    case "NEW_IS_WRONG":
      return { withdrawn: await allOf(winner, draft) };
    case "ENDED_ON_DATE": {
      const newEnd = { held: loser.fact ?? loser.claim, claim: loser.claim, end: present(end) };
      if (isEnding(winner.statement)) return { ...(await overrule(winner, draft)), newEnd };
      if (newEnd.end.at <= decision.at && newEnd.held.validFrom < decision.at) return { newEnd };
      if (loser.row.triple === winner.row.triple) {
        throw badInput(
          "These two facts differ only in their attributes, so an end after the new one's start would end both. Choose an earlier date, or REJECT if both are true.",
        );
      }
      // To run past the winner's start, it has to hold beside it.
      return { effect: "truce", newEnd };
    }
  }
}

async function overrule(winner: Side, draft: Draft): Promise<Effects> {
  return isEnding(winner.statement) ? { withdrawn: await allOf(winner, draft) } : { effect: "truce" };
}

/** All the statements that say what one side does. */
async function allOf(side: Side, draft: Draft): Promise<Stored[]> {
  if (!isEnding(side.statement)) return [side, ...(side.fact ? await statementsBehind(side.fact, draft) : [])];
  const { triple, at } = side.row;
  const rows = await draft.find("statements", { index: "byRole", where: { triple, role: "loose", at } });
  return rows.map(fromRow).filter(({ statement }) => statement.extracted);
}
