// Resolves all the entities of one type in memory, with wider candidates than a write can afford.
import type { EntityType } from "@erstwhile/ontology";
import { append } from "../../collections.ts";
import type { Party } from "../party.ts";
import { candidatesFor, type Holders, Matcher } from "./matcher.ts";
import type { Proposal } from "./proposal.ts";
import { MERGE_BITS } from "./score.ts";
import { sketchOf } from "./sketch.ts";

const REACH = { crowd: 200, most: 16 };
/** The surest merges go first, as each gives later ones more to go on. Counts are taken afresh for every round. */
const ROUNDS = [MERGE_BITS + 8, MERGE_BITS, MERGE_BITS, MERGE_BITS];

export interface Sweep {
  readonly type: EntityType;
  readonly parties: readonly Party[];
  /** Further candidates for an entity. */
  readonly near?: ReadonlyMap<string, readonly string[]>;
  /** Awaited between entities, so that other work can run. */
  readonly pause: () => Promise<void> | undefined;
}

/** The merges in the order that they were found, and then the questions that remain. */
export async function sweep({ type, parties, near, pause }: Sweep): Promise<Proposal[]> {
  const merges: Proposal[] = [];
  let questions: Proposal[] = [];
  let remaining = parties;
  for (const least of ROUNDS) {
    const holders = new Map<string, string[]>();
    for (const party of remaining) {
      for (const term of sketchOf(party).terms) append(holders, term, party.id);
      await pause();
    }
    const holdersOf = (term: string): Holders | undefined => {
      const ids = holders.get(term);
      return ids && { count: ids.length, ids };
    };
    const matcher = new Matcher(type, (term) => holders.get(term)?.length ?? 0, remaining);
    questions = [];
    for (const party of remaining) {
      const candidates = [...candidatesFor(party, holdersOf, REACH), ...(near?.get(party.id) ?? [])];
      for (const proposal of matcher.consider(party.id, candidates, least)) {
        (proposal.merge ? merges : questions).push(proposal);
      }
      await pause();
    }
    const settled = least === MERGE_BITS && matcher.parties.length === remaining.length;
    remaining = matcher.parties;
    questions = matcher.settle(questions);
    if (settled) break;
  }
  return [...merges, ...questions];
}
