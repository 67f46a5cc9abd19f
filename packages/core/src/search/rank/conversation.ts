import { queryTerms } from "../text/terms.ts";
import { type Candidates, credit } from "./candidates.ts";
import type { Pool } from "./pool.ts";
import { WEIGHTS } from "./weights.ts";

/** Messages that are further apart than this are not about each other. */
const LONGEST_PAUSE_MS = 6 * 3_600_000;

/** A message is often the answer to the one before it, and a query about someone is often answered by them. */
export function weighConversation(pool: Pool, candidates: Candidates, terms: readonly string[]): void {
  const { shelf, eligible } = pool;
  lendToNeighbors(pool, candidates);
  const named = new Map<string, boolean>();
  for (const candidate of candidates.all()) {
    const turn = shelf.conversations.turn(candidate.doc);
    if (!turn) continue;
    const { speaker } = turn;
    if (speaker !== null) {
      if (!named.has(speaker))
        named.set(
          speaker,
          queryTerms(speaker).some((term) => terms.includes(term)),
        );
      if (named.get(speaker)) credit(candidate, "SPEAKER", 1, candidate.score * WEIGHTS.speaker);
    }
    const length = shelf.postings.lengths.get(candidate.doc);
    const relative = Math.min(1, Math.max(-1.5, Math.log(length / eligible.meanLength)));
    credit(candidate, "LENGTH", length, candidate.score * WEIGHTS.length * relative);
  }
}

function lendToNeighbors({ shelf, allowed }: Pool, candidates: Candidates): void {
  const { conversations, times } = shelf;
  const steps = WEIGHTS.neighbors.map(([step]) => step);
  const lent = new Map<number, number>();
  for (const { doc, score } of candidates.all()) {
    const around = conversations.around(doc, steps);
    WEIGHTS.neighbors.forEach(([step, share], at) => {
      const other = around[at];
      if (other === undefined || !allowed.mask[other]) return;
      if (Math.abs(times.validFrom.get(other) - times.validFrom.get(doc)) > LONGEST_PAUSE_MS) return;
      const asReply = step === 1 && conversations.turn(doc)?.asks ? WEIGHTS.reply : 0;
      lent.set(other, (lent.get(other) ?? 0) + score * (share + asReply));
    });
  }
  for (const [doc, amount] of lent) if (amount > 0) candidates.add(doc, "NEIGHBORS", amount, amount);
}
