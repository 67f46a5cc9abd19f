// The decisions that the fold made on the way: who shortened or withdrew what, and by which rule.
import { groupBy, present } from "../collections.ts";
import { digestNear } from "../ids.ts";
import type { DecisionFlag, InvalidationRule } from "../store/rows.ts";
import { withPrecedingStarts } from "./loose-ends.ts";
import type { Pass } from "./pass.ts";
import type { News } from "./sightings.ts";
import { compareStatements, type Statement } from "./statement.ts";
import type { Stretch } from "./stretches.ts";

interface Override {
  readonly rule: InvalidationRule;
  readonly at: number;
  readonly loser: Statement;
  readonly winner: Statement;
  /** The fact that is left of the loser, if any. */
  readonly fact?: Stretch;
}

export interface Invalidation extends Override {
  /** The same for as long as the same triple overrides the same triple at the same moment. */
  readonly id: string;
  readonly flags: readonly DecisionFlag[];
  /** How many facts are at stake: the two of a tie, or all that the winner closed at that moment. */
  readonly impact: number;
}

/** One claim that closes this many facts deserves a look. */
const MANY_FACTS = 3;

export function invalidationsOf(
  facts: readonly Stretch[],
  pass: Pass,
  stale: ReadonlyMap<Statement, News>,
): Invalidation[] {
  const overrides = [...shortenings(facts), ...withdrawals(pass), ...staleness(facts, pass, stale)];
  const byId = new Map<string, Override>();
  for (const override of overrides) {
    const { rule, at, loser, winner, fact } = override;
    if (loser.object === null) continue;
    const identity = [loser.triple, winner.triple, at, rule === "TIE" && loser.attributes];
    let id = `d${digestNear(loser.triple, identity)}`;
    // Two facts of one triple end together only after a dispute. A withdrawn claim adds nothing to its fact's decision.
    if (fact && byId.has(id)) id = `d${digestNear(loser.triple, [identity, fact.attributes])}`;
    if (!byId.has(id)) byId.set(id, override);
  }

  const closed = groupBy(byId.values(), ({ rule, at, winner }) => (rule === "TIE" ? "" : `${winner.id} ${at}`));
  return [...byId].map(([id, override]) => {
    const { rule, at, loser, winner } = override;
    const flags: DecisionFlag[] = [];
    const overrode = rule === "CORRECTION" ? !loser.inferred : rule !== "TIE" && loser.kind === "bounded";
    if (overrode) flags.push("OVERRODE_STATED_DATE");
    if (winner.inferred || rule === "STALE_SIGHTING") flags.push("RESTS_ON_INFERRED_DATE");
    const count = closed.get(`${winner.id} ${at}`)?.length ?? 0;
    if (count >= MANY_FACTS) flags.push("CLOSED_MANY_FACTS");
    return { ...override, id, flags, impact: rule === "TIE" ? 2 : count };
  });
}

function* shortenings(facts: readonly Stretch[]): Generator<Override> {
  for (const fact of facts) {
    const cuts = fact.holders.flatMap(({ claim: loser, until: { end, cause, by: winner } }): Override[] => {
      if (end !== fact.to || !winner || !(cause === "rival" || winner.extracted)) return [];
      return [{ rule: cause === "rival" ? "RIVAL" : "ENDING", at: end, loser, winner, fact }];
    });
    const cut = cuts.find(({ loser }) => loser.kind === "bounded") ?? cuts[0];
    if (cut) yield cut;
  }
}

function* withdrawals({ corrected, tied }: Pass): Generator<Override> {
  for (const [loser, winner] of corrected) yield { rule: "CORRECTION", at: loser.at, loser, winner };
  for (const [loser, winner] of tied) {
    // Two that name each other are one question.
    if (tied.get(winner) !== loser || compareStatements(winner, loser) < 0)
      yield { rule: "TIE", at: loser.at, loser, winner };
  }
}

function* staleness(facts: readonly Stretch[], pass: Pass, stale: ReadonlyMap<Statement, News>): Generator<Override> {
  const factsOf = groupBy(facts, (fact) => fact.triple);
  const overridden = [...stale]
    .filter(([, { fromRival, by }]) => fromRival || by.extracted)
    .map(([sighting]) => sighting);
  for (const [triple, sightings] of groupBy(overridden, (sighting) => sighting.triple)) {
    const starts = pass.histories.get(triple)?.starts ?? [];
    const fact = starts.length === 0 ? factsOf.get(triple)?.at(-1) : undefined;
    for (const [loser, last] of withPrecedingStarts(fact ? sightings.slice(-1) : sightings, starts)) {
      // A sighting of a fact that was itself cut short is covered by that fact's decision.
      if (last.some((start) => wasCutShortBy(loser.at, start, pass))) continue;
      yield { rule: "STALE_SIGHTING", at: loser.at, loser, winner: present(stale.get(loser)).by, fact };
    }
  }
}

function wasCutShortBy(time: number, start: Statement, { spans }: Pass): boolean {
  const { end, cause } = present(spans.get(start));
  return end <= time && (cause === "rival" || cause === "end");
}
