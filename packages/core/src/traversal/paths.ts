import { setImmediate } from "node:timers/promises";
import { present } from "../collections.ts";
import { type End, opposite } from "../graph/ends.ts";
import * as entities from "../graph/entities.ts";
import { factOf } from "../graph/fact-list.ts";
import { Filters } from "../graph/filters.ts";
import { countAll } from "../graph/list.ts";
import { bounded } from "../graph/page.ts";
import { believed } from "../graph/recorded-time.ts";
import type { FactFilter, When } from "../graph/requests.ts";
import type { Entity, Fact } from "../graph/results.ts";
import type { Source } from "../graph/source.ts";
import { Survivors } from "../graph/survivors.ts";
import { boundsOf, factTimes } from "../graph/valid-time.ts";
import type { View } from "../graph/view.ts";
import type { Condition, Selection, Where } from "../store/query.ts";
import { BEGINNING } from "../time/moment.ts";
import { ALWAYS, backwards, overlap, Side, type Span, type Walk } from "./walks.ts";

export interface PathsRequest extends When {
  readonly view: View;
  readonly from: string;
  readonly to: string;
  /** Only these facts are followed. */
  readonly where?: FactFilter | null;
  /** The most facts in a path. 4 by default, and at most 6. */
  readonly depth?: number | null;
  /** The most paths. 5 by default, and at most 50. */
  readonly first?: number | null;
}

export interface Path {
  /** From `from` to `to`. */
  readonly entities: readonly Entity[];
  /** Each joins an entity to the next, in either direction. */
  readonly facts: readonly Fact[];
  /** When all of them held. */
  readonly validFrom: number;
  readonly validTo: number;
}

export interface Paths {
  /** The shortest first. No two go through the same entities. */
  readonly paths: readonly Path[];
  /** Whether a bound on the work left part of the graph unsearched. */
  readonly truncated: boolean;
}

type Route = Omit<Path, "entities"> & { readonly entities: readonly string[] };

/** What one search may spend: facts that the store passes over, facts that it returns, and comparisons of walks. */
const BUDGET = { passed: 400_000, read: 40_000, compared: 3_000_000 };
/** A side whose facts are this many is simply large. */
const COUNTED = 50_000;
const ENTITIES_AT_ONCE = 100;
const ENDS = ["subject", "object"] as const;

export async function paths(source: Source, request: PathsRequest): Promise<Paths> {
  const { view } = request;
  const depth = bounded("depth", request.depth ?? 4, 1, 6);
  const where = await new Survivors(source, view).facts(request.where ?? {});
  const search = new Search(source, { ...request, where }, bounded("first", request.first ?? 5, 1, 50));
  const entityOf = (id: string): Promise<Entity | null> => entities.byId(source, { view, id });
  const [from, to] = await Promise.all([entityOf(request.from), entityOf(request.to)]);
  const routes = from && to && from.id !== to.id ? await search.run(from.id, to.id, depth) : [];
  const found = routes.map(async (route) => ({
    ...route,
    entities: (await Promise.all(route.entities.map(entityOf))).map(present),
  }));
  return { paths: await Promise.all(found), truncated: search.truncated };
}

/**
 * Grows walks from both ends, always on the side that has fewer facts. Before each hop the store is asked for just the
 * facts that join the two sides, so a hub's facts are read only when both sides have come to one.
 */
class Search {
  truncated = false;
  readonly #source: Source;
  readonly #view: View;
  readonly #wanted: number;
  /** Whether the facts must be checked against each other. Those that are valid at `asOf` all hold then. */
  readonly #timed: boolean;
  readonly #span: Span;
  readonly #where: Where<"facts">;
  readonly #conditions: readonly Condition<"facts">[];
  readonly #left = { ...BUDGET };
  readonly #routes = new Map<string, Route>();

  constructor(source: Source, request: PathsRequest, wanted: number) {
    const { view, validity, during, where } = request;
    const times = factTimes(view, request);
    this.#source = source;
    this.#view = view;
    this.#wanted = wanted;
    this.#timed = during != null || (validity ?? "VALID") !== "VALID";
    this.#span = during ? boundsOf(during) : ALWAYS;
    this.#where = { ...believed(view), ...times.where };
    this.#conditions = [...times.conditions, new Filters(source.ontology, view).fact(where ?? {})];
  }

  async run(from: string, to: string, depth: number): Promise<Route[]> {
    const sideOf = (entity: string): Side => new Side(entity, this.#span, this.#wanted, this.#timed);
    const [start, end] = [sideOf(from), sideOf(to)];
    for (let length = 1; start.frontier.size > 0 && end.frontier.size > 0; length++) {
      const here = await this.#cost([...start.frontier.keys()], COUNTED);
      const [near, far] = (await this.#cost([...end.frontier.keys()], here)) < here ? [end, start] : [start, end];
      await this.#meet(near, far, near === end);
      if (this.#done || length === depth) break;
      await this.#extend(near, near === start ? to : from);
    }
    return [...this.#routes.values()];
  }

  get #done(): boolean {
    return this.#routes.size === this.#wanted;
  }

  async #meet(near: Side, far: Side, reversed: boolean): Promise<void> {
    for await (const [walk, fact, entity] of this.#steps(near.frontier, [...far.frontier.keys()])) {
      const span = this.#narrow(walk, fact);
      if (!span) continue;
      for (const other of far.frontier.get(entity) ?? []) {
        this.#left.compared--;
        const common = overlap(span, other);
        if (common) this.#record(reversed ? [other, walk] : [walk, other], fact, common);
        if (this.#done) return;
      }
    }
  }

  async #extend(side: Side, goal: string): Promise<void> {
    for await (const [before, fact, entity] of this.#steps(side.advance())) {
      const span = this.#narrow(before, fact);
      if (!span || entity === goal || [...backwards(before)].some((walk) => walk.entity === entity)) continue;
      this.#left.compared -= side.keep({ entity, ...span, step: { fact, before } });
    }
  }

  #record([first, second]: readonly [Walk, Walk], fact: Fact, { from, to }: Span): void {
    const [out, back] = [[...backwards(first)].reverse(), [...backwards(second)]];
    const ids = [...out, ...back].map((walk) => walk.entity);
    if (new Set(ids).size < ids.length || this.#routes.has(ids.join())) return;
    const factsOf = (walks: readonly Walk[]): Fact[] => walks.flatMap((walk) => walk.step?.fact ?? []);
    const facts = [...factsOf(out), fact, ...factsOf(back)];
    this.#routes.set(ids.join(), { entities: ids, facts, validFrom: from, validTo: to });
  }

  /** An event stays valid once it has begun, but in a search over time it holds only on its own dates. */
  #narrow(span: Span, { validFrom, validTo, until }: Fact): Span | null {
    return validFrom === BEGINNING ? null : overlap(span, { from: validFrom, to: this.#timed ? validTo : until });
  }

  /** The walks that have a fact to follow, to any entity or to one of `targets`, for as long as the budget lasts. */
  async *#steps(
    walks: ReadonlyMap<string, readonly Walk[]>,
    targets?: readonly string[],
  ): AsyncGenerator<readonly [Walk, Fact, string]> {
    const ids = [...walks.keys()];
    for (let done = 0; done < ids.length; done += ENTITIES_AT_ONCE) {
      if (!this.#affords(this.#left.passed, targets ? 1 : this.#left.read)) return;
      await setImmediate();
      const some = ids.slice(done, done + ENTITIES_AT_ONCE);
      this.#left.passed -= await this.#cost(some, this.#left.passed);
      // Of parallel facts one is enough, unless their dates differ and matter.
      const by = this.#timed ? ([...ENDS, "validFrom", "validTo"] as const) : ENDS;
      const limit = targets ? BUDGET.read : this.#left.read;
      const found = await Promise.all(
        ENDS.map(async (end) => {
          const leadsThere = targets ? [{ where: { [opposite(end)]: { in: targets } } }] : [];
          const filter = { all: [...leadsThere, ...this.#conditions] };
          const query = { ...this.#at(end, some), filter, order: { by, distinct: true }, limit };
          return { end, rows: await this.#source.find("facts", query) };
        }),
      );
      for (const { end, rows } of found) {
        if (rows.length === limit) this.truncated = true;
        this.#left.read -= targets ? 0 : rows.length;
        for (const row of rows) {
          const fact = factOf(row, this.#view);
          for (const walk of present(walks.get(row[end]))) {
            this.#left.compared--;
            if (!this.#affords(this.#left.compared)) return;
            yield [walk, fact, row[opposite(end)]];
          }
        }
      }
    }
  }

  #affords(...remainders: number[]): boolean {
    const affords = remainders.every((left) => left > 0);
    this.truncated ||= !affords;
    return affords;
  }

  #cost(ids: readonly string[], limit: number): Promise<number> {
    return countAll(
      this.#source,
      "facts",
      ENDS.map((end) => ({ ...this.#at(end, ids), limit })),
    );
  }

  #at(end: End, ids: readonly string[]): Selection<"facts"> {
    return { index: end === "subject" ? "bySubject" : "byObject", where: { [end]: { in: ids }, ...this.#where } };
  }
}
