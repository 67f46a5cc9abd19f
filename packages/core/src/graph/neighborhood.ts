import { present } from "../collections.ts";
import * as entities from "./entities.ts";
import { factList } from "./fact-list.ts";
import { type List, type Position, take } from "./list.ts";
import { bounded, sizeOf } from "./page.ts";
import type { NeighborhoodRequest } from "./requests.ts";
import type { Fact, Neighborhood } from "./results.ts";
import type { Source } from "./source.ts";
import { Survivors } from "./survivors.ts";

const MAX_DEPTH = 5;
/** Two entities can have any number of events between them, so facts need a bound of their own. */
const FACTS_PER_ENTITY = 10;
const LEAST_FACT_BOUND = 500;

/** An entity whose facts have not all been followed. */
interface Branch {
  readonly list: List<Fact>;
  readonly after?: Position;
}

/** Breadth first. The entities of a hop take turns, latest fact first, so that one hub cannot crowd out the rest. */
export async function neighborhood(source: Source, request: NeighborhoodRequest): Promise<Neighborhood> {
  const { view, id, validity, during } = request;
  const depth = bounded("depth", request.depth ?? 1, 0, MAX_DEPTH);
  const size = sizeOf(request.first, 1);
  const centre = await entities.byId(source, { view, id });
  if (!centre) return { entities: [], facts: [], truncated: false };

  const survivors = new Survivors(source, view);
  const [where, entityWhere] = await Promise.all([
    request.where && survivors.facts(request.where),
    request.entityWhere && survivors.entities(request.entityWhere),
  ]);
  const allowed = entityWhere && { or: [entityWhere, { id: { eq: centre.id } }] };
  const steps = { subjectIs: allowed, objectIs: allowed, and: where && [where] };
  const found = new Found(centre.id, size);
  for (let hop = 0, expanded = 0; hop < depth && !found.truncated; hop++) {
    let branches: Branch[] = [...found.entities].slice(expanded).map((entity) => ({
      list: factList(source, view, { where: { entity, ...steps }, validity, during }),
    }));
    expanded = found.entities.size;
    // Each round asks for twice as much, so facts that bring no new entity cost few rounds.
    for (let wanted = found.room + 1; branches.length > 0 && !found.truncated; wanted *= 2) {
      // One of a branch's facts is the one that led to it.
      branches = await follow(branches, Math.ceil(wanted / branches.length) + 1, found);
    }
  }

  const others = await entities.byIds(source, view, [...found.entities].slice(1));
  return {
    entities: [centre, ...others.map((entity) => present(entity))],
    facts: [...found.facts.values()],
    truncated: found.truncated,
  };
}

/** Follows up to `share` facts of each branch, and returns the branches that have more. */
async function follow(branches: readonly Branch[], share: number, found: Found): Promise<Branch[]> {
  const pages = await Promise.all(
    branches.map(async ({ list, after }) => {
      const { items, more } = await take(list, share, after);
      return {
        facts: await Promise.all(items.map((item) => item.node())),
        rest: more ? [{ list, after: items.at(-1) }] : [],
      };
    }),
  );
  for (let turn = 0; turn < share; turn++) {
    for (const { facts } of pages) {
      const fact = facts[turn];
      if (fact) found.add(fact);
    }
  }
  return pages.flatMap((page) => page.rest);
}

class Found {
  readonly entities: Set<string>;
  readonly facts = new Map<string, Fact>();
  truncated = false;
  readonly #maxEntities: number;
  readonly #maxFacts: number;

  constructor(centre: string, maxEntities: number) {
    this.entities = new Set([centre]);
    this.#maxEntities = maxEntities;
    this.#maxFacts = Math.max(LEAST_FACT_BOUND, maxEntities * FACTS_PER_ENTITY);
  }

  get room(): number {
    return this.#maxEntities - this.entities.size;
  }

  add(fact: Fact): void {
    if (this.facts.has(fact.id)) return;
    const bringsEntity = !this.entities.has(fact.subject) || !this.entities.has(fact.object);
    if (this.facts.size === this.#maxFacts || (bringsEntity && this.room === 0)) {
      this.truncated = true;
      return;
    }
    this.entities.add(fact.subject).add(fact.object);
    this.facts.set(fact.id, fact);
  }
}
