// Decides which candidates an entity joins. Pure: the same code serves a write and the resolution of a whole group.
import type { EntityType } from "@erstwhile/ontology";
import { present } from "../../collections.ts";
import type { Party } from "../party.ts";
import type { Proposal } from "./proposal.ts";
import type { Counts } from "./rarity.ts";
import { MERGE_BITS, probability, REVIEW_BITS, type Score, scorePair } from "./score.ts";
import { combine, leadsToCandidates, sketchOf, term } from "./sketch.ts";

/** How many entities of one type hold a term, and some of them. */
export interface Holders {
  readonly count: number;
  readonly ids: readonly string[];
}

/** One candidate must lead an incompatible one by this many bits to be joined. */
const CLEAR_LEAD = 4;
const MOST_QUESTIONS = 2;

/** The entities that share the most, and the rarest, terms with a party. Terms with over `crowd` holders find none. */
export function candidatesFor(
  party: Party,
  holdersOf: (term: string) => Holders | undefined,
  { crowd, most }: { readonly crowd: number; readonly most: number },
): string[] {
  const everyone = holdersOf(term.everyone)?.count;
  // Where all have keys of one kind, all are distinct.
  if (party.keys.some((key) => holdersOf(term.keyed(key))?.count === everyone)) return [];
  const shares = new Map<string, number>();
  for (const held of sketchOf(party).terms) {
    const holders = leadsToCandidates(held) ? holdersOf(held) : undefined;
    if (!holders || holders.count > crowd) continue;
    const share = Math.log2((4 * crowd) / holders.count);
    for (const id of holders.ids) if (id !== party.id) shares.set(id, (shares.get(id) ?? 0) + share);
  }
  const ranked = [...shares].sort((a, b) => b[1] - a[1]).slice(0, most);
  const least = (ranked[0]?.[1] ?? 0) / 4;
  return ranked.filter(([, share]) => share >= least).map(([id]) => id);
}

interface Fitting {
  readonly other: Party;
  readonly score: Score;
}

/** Matches entities of one type, and treats those that it has merged as one from then on. */
export class Matcher {
  readonly #type: EntityType;
  readonly #counts: Counts;
  readonly #parties: Map<string, Party>;
  readonly #mergedInto = new Map<string, string>();

  constructor(type: EntityType, counts: Counts, parties: Iterable<Party>) {
    this.#type = type;
    this.#counts = counts;
    this.#parties = new Map([...parties].map((party) => [party.id, party]));
  }

  /** The entities as the proposed merges would leave them. */
  get parties(): Party[] {
    return [...this.#parties.values()];
  }

  current(id: string): Party | undefined {
    let survivor = id;
    for (let next = this.#mergedInto.get(id); next !== undefined; next = this.#mergedInto.get(next)) survivor = next;
    return this.#parties.get(survivor);
  }

  /** Merges need `least` bits. */
  consider(id: string, candidates: readonly string[], least = MERGE_BITS): Proposal[] {
    let party = present(this.current(id));
    const scored = [...new Set(candidates.flatMap((candidate) => this.current(candidate) ?? []))]
      .filter((other) => other !== party)
      .map((other) => ({ other, score: this.#score(party, other) }));
    const fitting = scored.filter(({ score }) => score.bits > REVIEW_BITS).sort((a, b) => b.score.bits - a.score.bits);
    const [best, ...rest] = fitting;
    if (!best) return [];
    const ask = (fits: readonly Fitting[], rule: Proposal["rule"]): Proposal[] =>
      fits.slice(0, MOST_QUESTIONS).map((fit) => propose(party, fit, rule, false));
    if (best.score.bits < least) return ask(fitting, "SCORE");

    const rival = rest.find(
      ({ other, score }) => score.bits > best.score.bits - CLEAR_LEAD && this.#incompatible(best.other, other),
    );
    if (rival) return ask([best, rival], "AMBIGUOUS");

    const opponents = scored.filter(({ score }) => score.opposed).map(({ other }) => other);
    const merges: Proposal[] = [];
    const doubtful: Fitting[] = [];
    const ambiguous: Fitting[] = [];
    for (const { other } of fitting) {
      const score = other === best.other ? best.score : this.#score(party, other);
      // The other may be the one that fits two.
      const torn = (): boolean =>
        opponents.some(
          (third) => third !== other && this.#score(other, third).bits > Math.max(REVIEW_BITS, score.bits - CLEAR_LEAD),
        );
      if (score.bits >= least && torn()) ambiguous.push({ other, score });
      else if (score.bits >= least && (other === best.other || !this.#incompatible(best.other, other, score))) {
        merges.push(propose(party, { other, score }, score.identified ? "IDENTIFIER" : "SCORE", true));
        party = this.#merge(other, party);
      } else if (score.bits > REVIEW_BITS) doubtful.push({ other, score });
    }
    return [...merges, ...ask(ambiguous, "AMBIGUOUS"), ...ask(doubtful, "SCORE")];
  }

  /** The merges, and then the questions that they did not answer, with one for each pair. */
  settle(proposals: readonly Proposal[]): Proposal[] {
    const byPair = new Map<string, Proposal>();
    for (const question of proposals.filter(({ merge }) => !merge)) {
      const ids = [question.left, question.right].map((id) => present(this.current(id)).id);
      const pair = ids.sort().join();
      if (ids[0] !== ids[1] && byPair.get(pair)?.rule !== "AMBIGUOUS") byPair.set(pair, question);
    }
    return [...proposals.filter(({ merge }) => merge), ...byPair.values()];
  }

  #score(a: Party, b: Party): Score {
    return scorePair(a, b, this.#type, this.#counts);
  }

  /** Strong evidence that a third entity is both outweighs an ordinary disagreement between the two. */
  #incompatible(a: Party, b: Party, bridge?: Score): boolean {
    return !(bridge && bridge.bits > MERGE_BITS + 2 * CLEAR_LEAD) && this.#score(a, b).opposed;
  }

  #merge(survivor: Party, merged: Party): Party {
    const both = combine(survivor, merged);
    this.#parties.set(survivor.id, both).delete(merged.id);
    this.#mergedInto.set(merged.id, survivor.id);
    return both;
  }
}

function propose(party: Party, { other, score }: Fitting, rule: Proposal["rule"], merge: boolean): Proposal {
  return { left: other.id, right: party.id, score: probability(score.bits), signals: score.signals(), rule, merge };
}
