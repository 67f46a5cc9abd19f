// What a write asks of matching. Its cost follows from the entities that changed, and not from the size of the group.

import { storedTypeOf } from "@erstwhile/ontology";
import { groupBy } from "../../collections.ts";
import { mapInTurns } from "../../in-turns.ts";
import type { Workshop } from "../../ledger/ledger.ts";
import { loadParties, type Party } from "../party.ts";
import { candidatesFor, Matcher } from "./matcher.ts";
import type { Proposal } from "./proposal.ts";
import { MERGE_BITS, REVIEW_BITS, scorePair } from "./score.ts";
import { MOST_HOLDERS, type PartyChange, TermIndex } from "./term-index.ts";

const REACH = { crowd: MOST_HOLDERS, most: 6 };

/** Keeps the index of candidates in step with the parties. */
export function fileParties(changes: readonly PartyChange[], { draft }: Workshop): Promise<void> {
  return TermIndex.of(draft).file(changes, draft);
}

/** What to do about entities that are new or changed, once they are filed and flushed. */
export async function findMatches(parties: readonly Party[], { draft, ontology }: Workshop): Promise<Proposal[]> {
  const index = TermIndex.of(draft);
  await index.load(parties);
  const asked = await mapInTurns(parties, (party) => ({
    party,
    ids: candidatesFor(party, index.holders(party.type), REACH),
  }));
  const known = new Map(parties.map((party) => [party.id, party]));
  const missing = asked.flatMap(({ ids }) => ids).filter((id) => !known.has(id));
  for (const [id, party] of await loadParties(missing, draft)) known.set(id, party);

  const proposals: Proposal[] = [];
  for (const [name, own] of groupBy(asked, ({ party }) => party.type)) {
    const type = storedTypeOf(ontology, name);
    const counts = index.counts(name);
    // Terms that are not loaded yet pass for rare, which flatters a candidate. If all still fail, no more is read.
    const hopeful = own
      .map(({ party, ids }) => ({ party, others: ids.flatMap((id) => known.get(id) ?? []) }))
      .filter(({ party, others }) => others.some((other) => scorePair(party, other, type, counts).bits > REVIEW_BITS));
    const involved = hopeful.flatMap(({ party, others }) => [party, ...others]);
    await index.load(involved);
    const matcher = new Matcher(type, counts, involved);
    const found = hopeful.flatMap(({ party, others }) =>
      matcher.consider(
        party.id,
        others.map(({ id }) => id),
      ),
    );
    for (const proposal of matcher.settle(found)) proposals.push(proposal);
  }
  return proposals;
}

/** Whether two parties, which need not be filed, would be merged today. */
export async function stillMerges(a: Party, b: Party, { draft, ontology }: Workshop): Promise<boolean> {
  const index = TermIndex.of(draft);
  await index.load([a, b]);
  return scorePair(a, b, storedTypeOf(ontology, a.type), index.counts(a.type)).bits >= MERGE_BITS;
}
