// Folds just enough around some edits for the result to equal a fold from nothing. A small slot is folded whole. In a
// large one the fold starts from a window around the edits, and the window grows until nothing outside it would change.
import { groupBy } from "../collections.ts";
import { ALL_TIME, type Folded, fold } from "../fold/fold.ts";
import { isEnding, type Outcome, type Statement, type Window } from "../fold/statement.ts";
import type { Stretch } from "../fold/stretches.ts";
import type { VerdictRow } from "../store/rows.ts";
import { BEGINNING, FOREVER } from "../time/moment.ts";
import { applyEdit, type Edit } from "./edit.ts";
import { reachOf, type Stored } from "./kept-statement.ts";
import {
  type Arena,
  arenaOfAll,
  type Bench,
  hasRole,
  horizon,
  type Loaded,
  loadLateEnds,
  loadPast,
  loadWindow,
} from "./load.ts";
import { loadFacts, seedsOf, splice } from "./splice.ts";
import type { Verdicts } from "./verdicts.ts";
import type { Belief, Current } from "./versions.ts";

/** Some edits, and the stored statements that a fold of them needs. */
interface Edited {
  readonly edits: ReadonlyMap<string, Edit>;
  readonly stored: Map<string, Stored>;
}

/** Edits with the slots that they bear on. Those too large to fold whole have been folded, to find their window. */
export interface Survey extends Edited, Loaded {
  readonly region?: Region;
}

/** A fold of one window that is known to leave everything outside it as it is. */
export interface Region extends Edited {
  readonly window: Window;
  readonly folded: Folded;
  readonly verdicts: readonly VerdictRow[];
  readonly current: ReadonlyMap<string, Current>;
  readonly beliefs: ReadonlyMap<Stretch, Belief>;
}

/** Why a window was too small: it must start by `from`, end later or never, or see more of these triples. */
interface Shortfall {
  readonly from?: number;
  readonly to?: "later" | "never";
  readonly loose?: readonly string[];
}

interface Attempt extends Edited {
  readonly window: Window;
  /** Triples that are known to have an ending or a stale sighting, beyond those that the store lists. */
  readonly loose: ReadonlySet<string>;
}

export async function survey(list: readonly Edit[], standing: Verdicts, bench: Bench): Promise<Survey> {
  const edits = new Map(list.map((edit) => [edit.target.id, edit]));
  const targets = list.map(({ target }) => target);
  const start: Arena = arenaOfAll(targets, bench.rivalry);
  const whole = await loadWindow(start, ALL_TIME, bench, bench.wholeUpTo);
  if (whole.stored.size <= bench.wholeUpTo) return { edits, stored: whole.stored, arena: whole.arena };

  const loose = new Set(targets.filter(isEnding).map(({ triple }) => triple));
  let from = earliest(targets);
  const last = targets.reduce((latest, { at }) => Math.max(latest, at), BEGINNING);
  for (let lookAhead: number | null = bench.wholeUpTo + 1; ; ) {
    const window: Window = { from, to: lookAhead === null ? FOREVER : await horizon(start, last, lookAhead, bench) };
    const { stored, arena } = await loadWindow(start, window, bench);
    const attempt = { stored, edits, window, loose };
    const context = await loadContext(attempt, bench);
    const result: Region | Shortfall =
      "settled" in context ? await foldWindow([attempt], window, context, standing, bench) : context;
    if ("folded" in result) return { edits, stored, arena, region: result };
    from = Math.min(from, result.from ?? from);
    if (result.to) lookAhead = result.to === "never" || lookAhead === null ? null : lookAhead * 8;
    for (const triple of result.loose ?? []) loose.add(triple);
  }
}

/**
 * One fold of many small slots costs far less than a fold of each. They have no slot in common, and are all of
 * attributes or all of relations.
 */
export async function foldWhole(parts: readonly Survey[], standing: Verdicts, bench: Bench): Promise<Region> {
  // All of time has no outside.
  return (await foldWindow(parts, ALL_TIME, undefined, standing, bench)) as Region;
}

function edited({ stored, edits }: Edited): Statement[] {
  const statements: Statement[] = [];
  for (const [id, { statement }] of stored) if (!edits.has(id)) statements.push(statement);
  for (const [id, edit] of edits) {
    const statement = applyEdit(edit, stored.get(id)?.statement);
    if (statement) statements.push(statement);
  }
  return statements;
}

async function foldWindow(
  parts: readonly Edited[],
  window: Window,
  context: Context | undefined,
  standing: Verdicts,
  { draft, rivalry }: Bench,
): Promise<Region | Shortfall> {
  const [stored, edits] = [new Map<string, Stored>(), new Map<string, Edit>()];
  for (const part of parts) {
    for (const [id, one] of part.stored) stored.set(id, one);
    for (const [id, edit] of part.edits) edits.set(id, edit);
  }
  const statements = parts.map(edited);
  const [current, verdicts] = await Promise.all([
    loadFacts(stored.values(), window, draft),
    standing.among(statements),
  ]);
  const truces = verdicts.filter(({ effect }) => effect === "truce");
  const settled = context?.settled ?? new Map<string, Outcome>();
  const folded = fold(statements.flat(), rivalry.except(truces), { window, settled, seeds: seedsOf(current, window) });
  const shortfall = context && effectsOutside(folded, { stored, edits, window }, context);
  if (shortfall) return shortfall;
  const beliefs = splice(folded.facts, { window, stored, current, recordedAt: draft.recordedAt });
  return beliefs ? { stored, edits, window, folded, verdicts, current, beliefs } : { to: "later" };
}

interface Context {
  readonly settled: ReadonlyMap<string, Outcome>;
  /** The triples whose past was loaded, each with the date of its last anchor. */
  readonly anchors: ReadonlyMap<string, number>;
}

/** Adds to `stored` what the window's triples need from before it. */
async function loadContext({ stored, edits, window, loose }: Attempt, { draft }: Bench): Promise<Context | Shortfall> {
  const inView = [
    ...[...stored.values()].map(({ statement }) => statement),
    ...[...edits.values()].map(({ target }) => target),
  ];
  const reaching = inView.filter(
    (statement) => isEnding(statement) && statement.at < window.from && statement.to > window.from,
  );
  if (reaching.length > 0) return { from: earliest(reaching) };

  const anchors = new Map<string, number>();
  const triples = groupBy(
    inView.filter(({ object }) => object !== null),
    ({ triple }) => triple,
  );
  const shortfalls = await Promise.all(
    [...triples].map(async ([triple, statements]): Promise<Shortfall | undefined> => {
      const bounded = window.to !== FOREVER && statements.some(({ kind }) => kind === "bounded");
      const sighted = statements.some(({ kind, at }) => kind === "undated" && at >= window.from);
      const [isLoose, sightedLater, lateEnds] = await Promise.all([
        loose.has(triple) || hasRole(triple, ["loose"], BEGINNING, draft),
        bounded && hasRole(triple, ["sighting", "repeat", "withdrawn"], window.to, draft),
        sighted ? loadLateEnds(triple, window.from, draft) : [],
      ]);
      if (window.to !== FOREVER && (isLoose || sightedLater)) return { to: "never" };
      for (const one of lateEnds) stored.set(one.row.id, one);
      if (!isLoose) return undefined;

      const past = await loadPast(triple, window.from, draft);
      anchors.set(triple, past.anchor);
      for (const one of past.stored) stored.set(one.row.id, one);
      // With no start to lean on, any of these may be a fact with an unknown start that the edits remove.
      const starts = [...past.stored, ...statements.flatMap(({ id }) => stored.get(id) ?? [])];
      const started = starts.some(
        ({ statement, outcome }) => !isEnding(statement) && statement.at < window.from && outcome.end !== null,
      );
      return started || past.stored.length === 0
        ? undefined
        : { from: earliest(past.stored.map(({ statement }) => statement)) };
    }),
  );
  const shortfall = shortfalls.find((found) => found !== undefined);
  if (shortfall) return shortfall;

  const settled = new Map<string, Outcome>();
  for (const [id, { statement, outcome }] of stored) {
    // An ending since the last anchor can still be corrected by one in the window.
    const limit = isEnding(statement) ? (anchors.get(statement.triple) ?? BEGINNING) + 1 : window.from;
    if (statement.at < limit) settled.set(id, outcome);
  }
  return { settled, anchors };
}

function earliest(statements: readonly Statement[]): number {
  return statements.reduce((first, { at }) => Math.min(first, at), FOREVER);
}

function effectsOutside(
  { outcomes }: Folded,
  { stored, edits, window }: Omit<Attempt, "loose">,
  { anchors }: Context,
): Shortfall | undefined {
  const runsOn = (end: number | null): boolean | null => (end === null ? null : end > window.to);
  for (const [statement, outcome] of outcomes) {
    const { id, at, triple, object } = statement;
    if (outcome.stale && object !== null && !anchors.has(triple)) return { loose: [triple] };
    const before = stored.get(id);
    const same =
      before &&
      runsOn(before.outcome.end) === runsOn(outcome.end) &&
      runsOn(before.outcome.datedEnd) === runsOn(outcome.datedEnd);
    if (isEnding(statement) && at < window.from && !same) return { from: at };
    if (Math.max(reachOf(statement, outcome), before?.row.reach ?? at) <= window.to) continue;
    if (edits.has(id) || !same || before.outcome.disputed !== outcome.disputed) return { to: "later" };
  }
  for (const id of edits.keys()) if ((stored.get(id)?.row.reach ?? BEGINNING) > window.to) return { to: "later" };
  return undefined;
}
