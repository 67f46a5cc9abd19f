// The routes of Graphiti's REST server. docs/graphiti.md lists the differences.
import { madeAt, queryOf } from "@erstwhile/core";
import type { FastifyInstance, FastifyReply, FastifyRequest, HTTPMethods } from "fastify";
import { deleteEpisode, deleteFact, deleteGroups } from "../../graphiti/deletes.ts";
import { clocksOf } from "../../graphiti/fields.ts";
import { findFact, uuidOfFact } from "../../graphiti/ids.ts";
import { latestEpisodes, searchEdges } from "../../graphiti/reads.ts";
import { handleRestError, parse } from "../../graphiti/rest-errors.ts";
import * as bodies from "../../graphiti/rest-requests.ts";
import { everyView, type Session, viewsOf } from "../../graphiti/session.ts";
import { type Edge, edgesOf, episodeOf, timeOf } from "../../graphiti/shapes.ts";
import { saveEntity } from "../../graphiti/typed-writes.ts";
import { meterRequest } from "../meter-request.ts";
import type { Services } from "../services.ts";

/** `named` is the end of the path. It is a wildcard, since a parameter could not be as long as a group's name. */
type Handler = (session: Session, request: FastifyRequest, named: string) => Promise<object>;

const addMessages: Handler = async ({ engine }, request) => {
  const { group_id: group, messages } = parse(bodies.addMessages, request, "body");
  // A turn that only calls a tool has no text.
  const episodes = messages
    .filter(({ content }) => content.trim() !== "")
    .map(({ content, name, uuid, role, role_type, timestamp, source_description }) => ({
      source: "MESSAGE" as const,
      content,
      name,
      key: uuid || null,
      speaker: role,
      role: role_type,
      referenceTime: timestamp,
      sourceDescription: source_description,
    }));
  if (episodes.length > 0) await engine.ingestion.addEpisodes({ group, episodes });
  return done("The messages are stored, and queued to be read.");
};

const addEntityNode: Handler = async (session, request) => {
  const { entity_type: type, ...node } = parse(bodies.addEntityNode, request, "body");
  const id = await saveEntity(session, node.group_id, { ...node, type });
  return { ...node, labels: [], created_at: timeOf(madeAt(id)), name_embedding: null, attributes: {} };
};

const search: Handler = async (session, request) => {
  const { group_ids: groups, query, ...args } = parse(bodies.search, request, "body");
  if (groups?.length === 0) return { facts: [] };
  const clocks = clocksOf(args);
  const views = await (groups ? viewsOf(session, groups, clocks) : everyView(session, "Give group_ids.", clocks));
  const asked = { views, query, first: args.max_facts, center: args.center_node_uuid, validity: args.validity };
  return { facts: (await searchEdges(session, asked)).map(factOf) };
};

const getMemory: Handler = async (session, request) => {
  const { group_id: group, messages, ...args } = parse(bodies.getMemory, request, "body");
  const views = await viewsOf(session, [group], clocksOf(args));
  const query = queryOf({ messages: messages.map(({ role, content }) => ({ speaker: role || null, content })) });
  const asked = { views, query, first: args.max_facts, center: args.center_node_uuid, validity: args.validity };
  return { facts: (await searchEdges(session, asked)).map(factOf) };
};

const getEdge: Handler = async (session, request, uuid) => {
  const args = parse(bodies.byUuid, request, "query");
  const found = await findFact(session, uuid, { group: args.group_id, ...clocksOf(args) });
  return (await edgesOf(session.engine, [found])).map(factOf)[0] ?? {};
};

const getEpisodes: Handler = async (session, request, group) => {
  const args = parse(bodies.lastEpisodes, request, "query");
  const now = await session.engine.graph.view({ group: group || "default", ...clocksOf(args) });
  // Giving the clock leaves out what is dated later.
  const episodes = (await latestEpisodes(session, [now.at({ asOf: now.asOf })], args.last_n)).reverse();
  const facts = await session.engine.graph.episodeFacts(episodes.map(({ row, view }) => ({ view, id: row.id })));
  return episodes.map(({ row, view }, at) => {
    const { status: _status, ...episode } = episodeOf({ row, view });
    const edges = facts[at]?.map((fact) => uuidOfFact({ row: fact, view }));
    return { ...episode, labels: [], entity_edges: edges, episode_metadata: null };
  });
};

const removeEdge: Handler = async (session, request, uuid) => {
  await deleteFact(session, uuid, parse(bodies.byUuid, request, "query").group_id);
  return done("The fact is retracted.");
};

const removeEpisode: Handler = async (session, request, uuid) => {
  await deleteEpisode(session, uuid, parse(bodies.byUuid, request, "query").group_id);
  return done("The episode is erased.");
};

const removeGroup: Handler = async (session, _request, group) => {
  await deleteGroups(session, [group]);
  return done("The group is erased.");
};

const clear: Handler = async (session) => {
  const views = await everyView(session, "Delete them one by one.");
  await deleteGroups(
    session,
    views.map(({ group }) => group),
  );
  return done("Every group is erased.");
};

const ROUTES: readonly (readonly [HTTPMethods, path: string, status: number, Handler])[] = [
  ["POST", "/messages", 202, addMessages],
  ["POST", "/entity-node", 201, addEntityNode],
  ["POST", "/search", 200, search],
  ["POST", "/get-memory", 200, getMemory],
  ["GET", "/entity-edge/*", 200, getEdge],
  ["GET", "/episodes/*", 200, getEpisodes],
  ["DELETE", "/entity-edge/*", 200, removeEdge],
  ["DELETE", "/episode/*", 200, removeEpisode],
  ["DELETE", "/group/*", 200, removeGroup],
  ["POST", "/clear", 200, clear],
];

export async function graphitiRoutes(app: FastifyInstance, { limits }: Services): Promise<void> {
  app.setErrorHandler(handleRestError);
  // Many clients send a Content-Type with every request, and Fastify would then look for a body.
  app.addHook("onRequest", ({ headers }, _reply, next): void => {
    if (!Number(headers["content-length"]) && !headers["transfer-encoding"]) delete headers["content-type"];
    next();
  });
  for (const [method, path, status, handle] of ROUTES) {
    app.route<{ Params: { "*"?: string } }>({
      method,
      url: `/graphiti${path}`,
      handler: async (request, reply): Promise<FastifyReply> => {
        const meter = meterRequest(reply, limits);
        const answer = await handle({ ...request.caller, signal: meter.signal }, request, request.params["*"] ?? "");
        const refusal = meter.finish(answer);
        if (refusal) throw refusal;
        return reply.code(status).send(answer);
      },
    });
  }
}

/** It needs no key, and so is registered apart from the others. */
export async function graphitiHealthRoutes(app: FastifyInstance, { vitals }: Services): Promise<void> {
  app.get("/graphiti/healthcheck", async (_request, reply): Promise<FastifyReply> => {
    const down = (await vitals.read()).health.status === "down";
    return reply.code(down ? 503 : 200).send({ status: down ? "unhealthy" : "healthy" });
  });
}

function done(message: string): object {
  return { message, success: true };
}

function factOf({ group_id: _group, reference_time: _time, attributes: _attributes, ...fact }: Edge): object {
  return fact;
}
