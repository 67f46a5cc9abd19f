// The only place where a uuid of Graphiti's API meets an id. A uuid is one that a caller chose, one that was migrated,
// or else the id itself.
import {
  type ById,
  type Clocks,
  type Engine,
  type Entity,
  type Episode,
  ErstwhileError,
  type Fact,
  graphitiKey,
  quoted,
  reaches,
  type View,
} from "@erstwhile/core";
import { LRUCache } from "lru-cache";
import { everyView, type Found, type Session } from "./session.ts";

type Lookup<Row> = (engine: Engine, view: View, uuid: string) => Promise<Row | null>;

/** Where a uuid is looked for: in one group, or else in all of the caller's. */
export interface Within extends Clocks {
  readonly group?: string | null;
}

const KEY_PREFIX = graphitiKey("");

/** The groups of the ids that were given out lately. No two groups share an id, so these need no scan. */
const groupsOfIds = new LRUCache<string, string>({ max: 100_000 });

export function uuidOfFact({ row, view }: Found<Fact>): string {
  groupsOfIds.set(row.id, view.group);
  return row.id;
}

export function uuidOfEpisode({ row, view }: { readonly row: Episode; readonly view: Pick<View, "group"> }): string {
  if (row.key === null) groupsOfIds.set(row.id, view.group);
  return row.key ?? row.id;
}

export async function uuidsOfEntities(engine: Engine, entities: readonly ById[]): Promise<string[]> {
  const keys = await engine.identity.keys(entities);
  return entities.map(
    ({ id }, at) => keys[at]?.find((key) => key.startsWith(KEY_PREFIX))?.slice(KEY_PREFIX.length) ?? id,
  );
}

export const entityIn: Lookup<Entity> = async ({ graph }, view, uuid) => {
  const [[byId], [byKey]] = await Promise.all([
    graph.entitiesById([{ view, id: uuid }]),
    graph.entities([{ view, where: { key: { eq: graphitiKey(uuid) } }, first: 1 }]),
  ]);
  return byId ?? byKey?.nodes[0] ?? null;
};

const episodeIn: Lookup<Episode> = async ({ graph }, view, uuid) => {
  const [[byId], [byKey]] = await Promise.all([
    graph.episodesById([{ view, id: uuid }]),
    graph.episodes([{ view, where: { key: { eq: uuid } }, first: 1 }]),
  ]);
  return byId ?? byKey?.nodes[0] ?? null;
};

const factIn: Lookup<Fact> = async ({ graph, graphiti }, view, uuid) => {
  const [byId] = await graph.factsById([{ view, id: uuid }]);
  if (byId) return byId;
  const [migrated] = await graphiti.factIds([{ view, id: uuid }]);
  return (migrated && (await graph.factsById([{ view, id: migrated }]))[0]) || null;
};

export function findFact(session: Session, uuid: string, within: Within): Promise<Found<Fact>> {
  return find(session, "fact", factIn, uuid, within);
}

export function findEpisode(session: Session, uuid: string, within: Within): Promise<Found<Episode>> {
  return find(session, "episode", episodeIn, uuid, within);
}

export function findEntity(session: Session, uuid: string, within: Within): Promise<Found<Entity>> {
  return find(session, "entity", entityIn, uuid, within);
}

/** What lies outside the caller's groups is not read, so it is as unknown as what does not exist. */
async function find<Row>(
  session: Session,
  kind: string,
  lookup: Lookup<Row>,
  uuid: string,
  { group, ...clocks }: Within,
): Promise<Found<Row>> {
  const { engine, principal } = session;
  const among = async (views: readonly View[]): Promise<Found<Row>[]> => {
    const rows = await Promise.all(views.map((view) => lookup(engine, view, uuid)));
    return views.flatMap((view, at) => (rows[at] ? [{ row: rows[at], view }] : []));
  };
  const hint = groupsOfIds.get(uuid);
  const first = group || (hint !== undefined && reaches(principal, hint) ? hint : null);
  let found = first === null ? [] : await among([await engine.graph.view({ group: first, ...clocks })]);
  if (found.length === 0 && !group) found = await among(await everyView(session, "Give a group_id.", clocks));
  if (found.length > 1) {
    const groups = found.slice(0, 3).map(({ view }) => quoted(view.group));
    const message = `The uuid ${quoted(uuid)} is in ${found.length} groups, such as ${groups.join(", ")}. Give a group_id.`;
    throw new ErstwhileError("CONFLICT", message);
  }
  if (!found[0]) throw new ErstwhileError("NOT_FOUND", `No ${kind} has the uuid ${quoted(uuid)}.`);
  return found[0];
}
