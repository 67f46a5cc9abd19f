import type { ById, Episode, Fact, SearchRequest, SearchResults, View } from "@erstwhile/core";
import { entityIn } from "./ids.ts";
import { type Found, MOST_RESULTS, type Session } from "./session.ts";
import { type Edge, edgesOf, type Node, nodesOf } from "./shapes.ts";

/** Its `center` is a uuid. */
type Search = Omit<SearchRequest, "signal">;

/** Typed facts are stored as episodes too, which Graphiti's clients would not expect among their messages. */
const LISTED = {
  source: ["TEXT", "MESSAGE", "JSON"],
  status: ["QUEUED", "PROCESSING", "AWAITING_MODEL", "DONE", "FAILED"],
} as const;

export async function searchEdges(session: Session, request: Search): Promise<Edge[]> {
  return edgesOf(session.engine, (await (await search(session, request))?.facts()) ?? []);
}

export async function searchNodes(session: Session, request: Search): Promise<Node[]> {
  return nodesOf(session.engine, (await (await search(session, request))?.entities()) ?? []);
}

async function search(session: Session, request: Search): Promise<SearchResults | undefined> {
  if (request.views.length === 0 || request.query.trim() === "") return undefined;
  const center = await centerOf(session, request.views, request.center);
  return session.engine.search.search({ ...request, center, signal: session.signal });
}

/** The id of the entity with this uuid. An unknown one changes no ranking. */
export async function centerOf(
  { engine }: Session,
  views: readonly View[],
  uuid?: string | null,
): Promise<string | undefined> {
  if (!uuid) return undefined;
  return (await Promise.all(views.map((view) => entityIn(engine, view, uuid)))).find(Boolean)?.id;
}

/** The latest stated first. */
export async function latestEpisodes(
  { engine }: Session,
  views: readonly View[],
  first: number,
): Promise<Found<Episode>[]> {
  let latest: Found<Episode>[] = [];
  // A group at a time, since episodes can be long.
  for (const view of views) {
    const [page] = await engine.graph.episodes([{ view, where: LISTED, first }]);
    latest.push(...(page?.nodes ?? []).map((row) => ({ row, view })));
    latest = latest.sort((a, b) => b.row.referenceTime - a.row.referenceTime).slice(0, first);
  }
  return latest;
}

/** The entities that some episodes mention, and the facts that cite them. */
export async function graphOfEpisodes(
  { engine }: Session,
  episodes: readonly Found<Episode>[],
): Promise<{ nodes: Node[]; edges: Edge[]; truncated: boolean }> {
  const entities = new Map<string, ById>();
  const facts = new Map<string, Found<Fact>>();
  let truncated = false;
  for (const { row, view } of episodes) {
    const request = { view, id: row.id, first: MOST_RESULTS };
    const [[mentions], [cited]] = await Promise.all([
      engine.identity.mentionsOfEpisodes([request]),
      engine.graph.episodeFacts([request]),
    ]);
    for (const { entity } of mentions?.nodes ?? []) entities.set(entity, { view, id: entity });
    for (const fact of cited ?? []) facts.set(fact.id, { row: fact, view });
    truncated = Boolean(mentions?.hasNextPage) || Math.max(entities.size, facts.size) > MOST_RESULTS;
    if (truncated) break;
  }
  const wanted = [...entities.values()].slice(0, MOST_RESULTS);
  const rows = await engine.graph.entitiesById(wanted);
  const [nodes, edges] = await Promise.all([
    nodesOf(
      engine,
      wanted.flatMap(({ view }, at) => (rows[at] ? [{ row: rows[at], view }] : [])),
    ),
    edgesOf(engine, [...facts.values()].slice(0, MOST_RESULTS)),
  ]);
  return { nodes, edges, truncated };
}
