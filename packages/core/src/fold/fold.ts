import { groupBy } from "../collections.ts";
import { BEGINNING, FOREVER } from "../time/moment.ts";
import { type Invalidation, invalidationsOf } from "./invalidations.ts";
import { citeEndings, unknownStarts } from "./loose-ends.ts";
import { type Pass, runPass } from "./pass.ts";
import type { Rivalry } from "./rivalry.ts";
import { staleSightings } from "./sightings.ts";
import { statedEnd, unitEndings } from "./spans.ts";
import { compareStatements, isEnding, type Outcome, type Statement, type Window } from "./statement.ts";
import { type Seed, type Stretch, stretchesOf } from "./stretches.ts";

/** A part of valid time to fold, with what is already known of the time before it. */
export interface Scope {
  readonly window: Window;
  /** By id, the outcomes of statements before the window. Their standing is taken as it is. */
  readonly settled: ReadonlyMap<string, Outcome>;
  readonly seeds: readonly Seed[];
}

export interface Folded {
  readonly outcomes: ReadonlyMap<Statement, Outcome>;
  readonly facts: readonly Stretch[];
  readonly invalidations: readonly Invalidation[];
}

export const ALL_TIME: Window = { from: BEGINNING, to: FOREVER };
const FROM_NOTHING: Scope = { window: ALL_TIME, settled: new Map(), seeds: [] };

/** Turns statements into facts. The result depends only on the set of statements, never on their order. */
export function fold(unordered: Iterable<Statement>, rivalry: Rivalry, scope: Scope = FROM_NOTHING): Folded {
  const { window, settled } = scope;
  const statements = [...unordered].sort(compareStatements);
  const pass = (chosen: readonly Statement[], end: "datedEnd" | "end"): Pass =>
    runPass(chosen, {
      rivalry,
      window,
      settled: ({ id }) => {
        const outcome = settled.get(id);
        return outcome && { end: outcome[end], cause: outcome.cause };
      },
    });

  const datedOnly = statements.filter(({ kind }) => kind !== "undated");
  const dated = pass(datedOnly, "datedEnd");
  const sightings = statements.filter(({ kind, id }) => kind === "undated" && !settled.has(id));
  const stale = staleSightings(sightings, dated, rivalry);
  const remaining = statements.filter((statement) => !stale.has(statement));
  const final = datedOnly.length === statements.length && settled.size === 0 ? dated : pass(remaining, "end");

  const isDisputed = (statement: Statement): boolean =>
    settled.get(statement.id)?.disputed ?? final.tied.has(statement);
  const seeds = groupBy(scope.seeds, (seed) => seed.triple);
  const facts: Stretch[] = [];
  for (const [triple, pieces] of groupBy(final.pieces, (piece) => piece.claim.triple)) {
    const history = final.histories.get(triple);
    for (const fact of stretchesOf(pieces, { window, seeds: seeds.get(triple) ?? [], isDisputed })) {
      if (history) citeEndings(fact, history);
      facts.push(fact);
    }
  }
  for (const fact of unknownStarts(final, stale, window)) facts.push(fact);

  const [datedEnds, finalEnds] = [endsOf(dated), endsOf(final)];
  const endings = groupBy(statements.filter(isEnding).map(statedEnd), ({ by }) => by.triple);
  const outcomes = new Map<Statement, Outcome>();
  for (const statement of statements) {
    const known = settled.get(statement.id);
    outcomes.set(statement, {
      datedEnd: datedEnds.get(statement) ?? null,
      end: finalEnds.get(statement) ?? null,
      cause: final.spans.get(statement)?.cause ?? "own",
      disputed: isDisputed(statement),
      stale: known?.stale ?? stale.has(statement),
      closedInUnit: known?.closedInUnit ?? unitEndings(statement, endings.get(statement.triple) ?? []).length > 0,
    });
  }
  return { outcomes, facts, invalidations: invalidationsOf(facts, final, stale) };
}

function endsOf({ spans, histories }: Pass): Map<Statement, number> {
  const ends = new Map<Statement, number>();
  for (const [claim, { end }] of spans) ends.set(claim, end);
  for (const { endings } of histories.values()) for (const ending of endings) ends.set(ending, ending.at);
  return ends;
}
