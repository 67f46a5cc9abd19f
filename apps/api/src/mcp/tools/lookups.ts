import { badInput, type Entity, ErstwhileError, parseMoment, quoted } from "@erstwhile/core";
import pluralize from "pluralize";
import { z } from "zod";
import { clockFields, clocksOf, count, time } from "../../graphiti/fields.ts";
import { findEntity, findEpisode, findFact } from "../../graphiti/ids.ts";
import { graphOfEpisodes, latestEpisodes } from "../../graphiti/reads.ts";
import type { Found } from "../../graphiti/session.ts";
import { edgesOf, episodeOf, nodesOf, timeOf } from "../../graphiti/shapes.ts";
import { defineTool, groupIds, groupOfUuid, type Tool, type ToolSession, viewsFor } from "../tool.ts";

const MOST_EPISODES = 50;

export const getEntityEdge: Tool = defineTool({
  name: "get_entity_edge",
  description: "Get one fact by its uuid, whether or not it still holds.",
  role: "reader",
  input: { uuid: z.string(), group_id: groupOfUuid, ...clockFields },
  async run(session, args) {
    const found = await findFact(session, args.uuid, { group: args.group_id, ...clocksOf(args) });
    return (await edgesOf(session.engine, [found]))[0] ?? {};
  },
});

export const getEpisodes: Tool = defineTool({
  name: "get_episodes",
  description:
    "List what has been added to memory, the latest first. An episode's facts exist once its status is DONE.",
  role: "reader",
  input: { group_ids: groupIds, max_episodes: count.min(1).default(10), ...clockFields },
  async run(session, args) {
    const episodes = await latestEpisodes(session, await viewsFor(session, args), args.max_episodes);
    return { message: `Found ${pluralize("episode", episodes.length, true)}.`, episodes: episodes.map(episodeOf) };
  },
});

export const getEpisodeEntities: Tool = defineTool({
  name: "get_episode_entities",
  description: "Get the entities that some episodes mention, and the facts that they support, past ones too.",
  role: "reader",
  input: { episode_uuids: z.array(z.string()).min(1).max(MOST_EPISODES), group_id: groupOfUuid, ...clockFields },
  async run(session, args) {
    const episodes = [];
    for (const uuid of new Set(args.episode_uuids)) {
      session.signal?.throwIfAborted();
      episodes.push(await findEpisode(session, uuid, { group: args.group_id, ...clocksOf(args) }));
    }
    const { nodes, edges, truncated } = await graphOfEpisodes(session, episodes);
    const found = `Found ${pluralize("entity", nodes.length, true)} and ${pluralize("fact", edges.length, true)}.`;
    return { message: truncated ? `${found} There are more than one answer can hold.` : found, nodes, edges };
  },
});

export const getTimeline: Tool = defineTool({
  name: "get_timeline",
  description: "Get an entity's history: its facts and attribute values, past and present, the earliest first.",
  role: "reader",
  input: {
    name: z.string().nullish().describe("The entity's name. Give this or uuid"),
    uuid: z.string().nullish(),
    group_id: z.string().nullish().describe("Default: this connection's group for a name, and all for a uuid"),
    from: time.nullish().describe("Only what held at some time from this date"),
    to: time.nullish().describe("Only what held at some time before this date"),
    max_entries: count.min(1).default(50),
    cursor: z.string().nullish().describe("The next_cursor of the last answer, to go on from there"),
    ...clockFields,
  },
  async run(session, { name, uuid, from, to, ...args }) {
    if (!name === !uuid) throw badInput('Give either "name" or "uuid".');
    const { engine } = session;
    const found = await (uuid
      ? findEntity(session, uuid, { group: args.group_id, ...clocksOf(args) })
      : entityNamed(session, name ?? "", { ...args, group_ids: args.group_id }));
    const during = from || to ? { from: from ? parseMoment(from) : null, to: to ? parseMoment(to) : null } : null;
    const request = { view: found.view, entity: found.row, during, first: args.max_entries, after: args.cursor };
    const [page] = await engine.graph.timelines([request]);
    const { nodes = [], view = found.view } = page ?? {};
    const facts = nodes.flatMap((entry) => (entry.kind === "fact" ? [{ row: entry.fact, view }] : []));
    const [[node], edges] = await Promise.all([nodesOf(engine, [found]), edgesOf(engine, facts)]);
    const entries = nodes.map((entry) => {
      if (entry.kind === "fact") return { kind: "fact", ...edges.shift() };
      const { relation, value, validFrom, validTo } = entry.value;
      return { kind: "attribute", name: relation, value, valid_at: timeOf(validFrom), invalid_at: timeOf(validTo) };
    });
    return { node, entries, next_cursor: page?.hasNextPage ? page.cursor(nodes.length - 1) : null };
  },
});

async function entityNamed(
  session: ToolSession,
  name: string,
  args: Parameters<typeof viewsFor>[1],
): Promise<Found<Entity>> {
  const views = await viewsFor(session, args);
  const pages = await session.engine.graph.entities(
    views.map((view) => ({ view, where: { alias: { eq: name } }, first: 2 })),
  );
  const [found, other] = pages.flatMap(({ nodes, view }) => nodes.map((row) => ({ row, view })));
  if (found && !other) return found;
  const problem = `${found ? "Several entities are" : "No entity is"} named ${quoted(name)}.`;
  throw new ErstwhileError(found ? "CONFLICT" : "NOT_FOUND", `${problem} Find its uuid with search_nodes.`);
}
