import { queryTerms } from "../text/terms.ts";
import { type Candidates, credit } from "./candidates.ts";
import type { Pool } from "./pool.ts";
import { WEIGHTS } from "./weights.ts";

/** Messages that are further apart than this are not about each other. */
const LONGEST_PAUSE_MS = 6 * 3_600_000;

/** A message is often the answer to the one before it, and a query about someone is often answered by them. */
export function weighConversation({ shelf, allowed }: Pool, candidates: Candidates, terms: readonly string[]): void {
  const { conversations, times } = shelf;
  const steps = WEIGHTS.neighbors.map(([step]) => step);
  const lent = new Map<number, number>();
  for (const { doc, score } of candidates.all()) {
    conversations.around(doc, steps).forEach((other, at) => {
      if (other === undefined || !allowed.mask[other]) return;
      if (Math.abs(times.validFrom.get(other) - times.validFrom.get(doc)) > LONGEST_PAUSE_MS) return;
      lent.set(other, (lent.get(other) ?? 0) + score * (WEIGHTS.neighbors[at]?.[1] ?? 0));
    });
  }
  for (const [doc, amount] of lent) if (amount > 0) candidates.add(doc, "NEIGHBORS", amount, amount);

  const named = new Map<string, boolean>();
  for (const candidate of candidates.all()) {
    const speaker = conversations.speaker(candidate.doc);
    if (speaker === null) continue;
    if (!named.has(speaker))
      named.set(
        speaker,
        queryTerms(speaker).some((term) => terms.includes(term)),
      );
    if (named.get(speaker)) credit(candidate, "SPEAKER", 1, candidate.score * WEIGHTS.speaker);
  }
}
