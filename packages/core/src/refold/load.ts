// Finds the stored statements that a fold of one window needs.
import { present } from "../collections.ts";
import type { Rivalry } from "../fold/rivalry.ts";
import type { Triple, Window } from "../fold/statement.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Query, Where } from "../store/query.ts";
import type { StatementRole } from "../store/rows.ts";
import { BEGINNING, FOREVER } from "../time/moment.ts";
import { fromRow, type Stored } from "./kept-statement.ts";

export interface Bench {
  readonly draft: Draft;
  readonly rivalry: Rivalry;
  /** Up to this many statements are refolded whole, which takes fewer trips to the store than finding a window. */
  readonly wholeUpTo: number;
}

/** Each slot, with the relation that is filed there. */
export type Arena = Map<string, string>;

function inSlots(
  arena: Arena,
  { where: { reach, at }, order, limit }: Omit<Query<"statements">, "index">,
  rivalry: Rivalry,
): Query<"statements">[] {
  const queries: Query<"statements">[] = [];
  for (const [slot, relation] of arena) {
    queries.push({ index: "bySlot", where: { slot, reach, at }, order, limit });
    if (rivalry.isTwoSided(relation))
      queries.push({ index: "byOtherSlot", where: { otherSlot: slot, reach, at }, order, limit });
  }
  return queries;
}

export function arenaOfAll(triples: Iterable<Triple>, rivalry: Rivalry): Arena {
  const arena: Arena = new Map();
  for (const triple of triples) for (const [slot, relation] of rivalry.arenaOf(triple)) arena.set(slot, relation);
  return arena;
}

export interface Loaded {
  readonly stored: Map<string, Stored>;
  readonly arena: Arena;
}

/** The statements that reach into the window, in these slots and in all that they lead to. Stops once past `most`. */
export async function loadWindow(
  start: Arena,
  window: Window,
  { draft, rivalry }: Bench,
  most?: number,
): Promise<Loaded> {
  const where: Where<"statements"> = { reach: { gte: window.from }, at: { lte: window.to } };
  const query = most === undefined ? { where } : { where, limit: most + 1 };
  const stored = new Map<string, Stored>();
  const arena = new Map(start);
  for (let next = start; next.size > 0 && stored.size <= (most ?? stored.size); ) {
    const rows = await draft.findAll("statements", inSlots(next, query, rivalry));
    if (rows.length === 0) break;
    const found = rows.filter(({ id }) => !stored.has(id)).map(fromRow);
    for (const one of found) stored.set(one.row.id, one);
    next = arenaOfAll(
      found.map(({ statement }) => statement),
      rivalry,
    );
    for (const [slot, relation] of next) {
      if (arena.has(slot)) next.delete(slot);
      else arena.set(slot, relation);
    }
  }
  return { stored, arena };
}

/** A moment after `from` by which about `count` statements have had their say, or FOREVER if there are fewer. */
export async function horizon(arena: Arena, from: number, count: number, { draft, rivalry }: Bench): Promise<number> {
  const queries = inSlots(arena, { where: { reach: { gt: from } }, order: { by: ["reach"] }, limit: count }, rivalry);
  const lists = await Promise.all(queries.map((query) => draft.find("statements", query)));
  return lists.reduce((nearest, rows) => Math.min(nearest, rows[count - 1]?.reach ?? FOREVER), FOREVER);
}

export async function hasRole(
  triple: string,
  roles: readonly StatementRole[],
  after: number,
  draft: Draft,
): Promise<boolean> {
  const queries = roles.map(
    (role): Query<"statements"> => ({ index: "byRole", where: { triple, role, at: { gt: after } }, limit: 1 }),
  );
  return (await draft.findAll("statements", queries)).length > 0;
}

export interface Past {
  readonly stored: readonly Stored[];
  /** The date of the triple's last anchor before the window, or BEGINNING. */
  readonly anchor: number;
}

/** What endings and stale sightings need of their triple before the window: all but repeats, since its last anchor. */
export async function loadPast(triple: string, before: number, draft: Draft): Promise<Past> {
  const anchors = await draft.find("statements", {
    index: "byRole",
    where: { triple, role: "anchor", at: { lt: before } },
    order: { by: ["at"], descending: true },
    limit: 1,
  });
  const anchor = anchors.length > 0 ? present(anchors[0]).at : BEGINNING;
  const roles: readonly StatementRole[] = ["anchor", "sighting", "loose", "withdrawn"];
  const queries = roles.map(
    (role): Query<"statements"> => ({ index: "byRole", where: { triple, role, at: { gte: anchor, lt: before } } }),
  );
  return { stored: (await draft.findAll("statements", queries)).map(fromRow), anchor };
}

/** The earlier ends of a triple that were stated late enough to make a sighting in the window stale. */
export async function loadLateEnds(triple: string, from: number, draft: Draft): Promise<Stored[]> {
  const where: Where<"statements"> = { triple, endStated: { gt: from }, reach: { lt: from } };
  return (await draft.find("statements", { index: "byEndStated", where })).map(fromRow);
}
