import { present } from "../collections.ts";
import { findAmong } from "../store/find-among.ts";
import type { Condition, Selection, Term } from "../store/query.ts";
import type { EntityRow } from "../store/rows.ts";
import { candidates } from "./candidates.ts";
import { Filters } from "./filters.ts";
import { countAll, type List, type Probe, probe, SORTABLE_TYPES } from "./list.ts";
import { readPage } from "./page.ts";
import { allowedBy, areFew, conjuncts } from "./plan.ts";
import { believed } from "./recorded-time.ts";
import type { ById, EntitiesRequest, EntityFilter } from "./requests.ts";
import type { Entity, Page } from "./results.ts";
import type { Source } from "./source.ts";
import { Survivors } from "./survivors.ts";
import { entityTimes, valueTimes } from "./valid-time.ts";
import type { View } from "./view.ts";

const BY_NAME: readonly Term<"entities">[] = ["normalName", "id"];

/** The id of a merged entity gives the survivor. */
export async function byId(source: Source, { view, id }: ById): Promise<Entity | null> {
  const [row] = await source.find("entities", { index: "key", where: { id, ...entityTimes(view) }, limit: 1 });
  if (row) return entityOf(row);
  const survivor = await survivorAt(source, { view, id });
  return survivor === id ? null : byId(source, { view, id: survivor });
}

/** The same for many ids, at a fraction of the cost of a query for each. */
export async function byIds(source: Source, view: View, ids: readonly string[]): Promise<(Entity | null)[]> {
  const times = entityTimes(view);
  const rows = await findAmong(source, "entities", new Set(ids), (id) => ({ index: "key", where: { id, ...times } }));
  const found = new Map(rows.map((row) => [row.id, entityOf(row)]));
  return Promise.all(ids.map((id) => found.get(id) ?? byId(source, { view, id })));
}

/** The id of the entity that this one had been merged into by `knownAt`, or else its own. */
export async function survivorAt(source: Source, { view, id }: ById): Promise<string> {
  const [redirect] = await source.find("redirects", { index: "key", where: { id, ...believed(view) }, limit: 1 });
  return redirect?.entity ?? id;
}

export async function aliases(source: Source, { view, id }: ById): Promise<string[]> {
  const where = { entity: id, ...believed(view) };
  const rows = await source.find("aliases", { index: "key", where, order: { by: ["name"], distinct: true } });
  return rows.map((row) => row.name);
}

export function page(source: Source, request: EntitiesRequest): Promise<Page<Entity>> {
  return readPage(request, ["entities", request.where, request.sort], (view) => entityList(source, view, request));
}

async function entityList(source: Source, view: View, request: EntitiesRequest): Promise<List<Entity>> {
  const { sort } = request;
  const where = await new Survivors(source, view).entities(request.where ?? {});
  const filters = new Filters(source.ontology, view);
  const filter = filters.entity(where);
  const selections = (await routesOf(source, view, where)).map((route) => ({
    index: route.index,
    where: { ...route.where, ...entityTimes(view) },
    filter,
  }));
  const byName = (only: Condition<"entities">): Probe<Entity>[] =>
    selections.map((selection) => probe(source, "entities", { ...selection, filter: only, by: BY_NAME }, entityOf));
  const whole = { descending: sort?.descending ?? false, count: () => countAll(source, "entities", selections) };
  if (!sort || sort.by === "name") return { ...whole, parts: [byName(filter)] };

  const { attribute } = sort.by;
  const term = { json: "value" } as const;
  const sortable = SORTABLE_TYPES.map((holds) => ({ term, holds }));
  const ofMatch: Condition<"values"> = {
    exists: { table: "entities", index: "key", on: { id: "subject" }, where: entityTimes(view), filter },
  };
  const byValue = (only: Condition<"values">): Probe<Entity> =>
    probe(
      source,
      "values",
      {
        index: "bySubject",
        where: { relation: attribute, ...valueTimes(view) },
        filter: { all: [only, ofMatch] },
        by: [term, "subject"],
      },
      async ({ subject }) => present(await byId(source, { view, id: subject })),
    );
  const lacking = { all: [filter, { not: filters.hasValue(attribute, { any: sortable }) }] };
  return { ...whole, parts: [...sortable.map((only) => [byValue(only)]), byName(lacking)] };
}

/** The narrowest ways into the entities that the filter allows. No two find the same entity. */
async function routesOf(source: Source, view: View, filter: EntityFilter): Promise<Selection<"entities">[]> {
  const ids = await candidates(source, view, filter);
  if (ids) return [{ index: "key", where: { id: { in: ids } } }];
  const types = allowedBy(conjuncts(filter).map((part) => part.type));
  return areFew(types) ? types.map((type) => ({ index: "byType", where: { type } })) : [{ index: "byName", where: {} }];
}

function entityOf({ id, type, name }: EntityRow): Entity {
  return { id, type, name };
}
