import type { Between } from "@erstwhile/core";
import pluralize from "pluralize";
import { z } from "zod";
import { clockFields, count, instant, validity } from "../../graphiti/fields.ts";
import { uuidOfEpisode } from "../../graphiti/ids.ts";
import { centerOf, searchEdges, searchNodes } from "../../graphiti/reads.ts";
import { UNTYPED } from "../../graphiti/shapes.ts";
import { defineTool, groupIds, type Tool, viewsFor } from "../tool.ts";

const shared = {
  query: z.string().describe("A question, or some words"),
  group_ids: groupIds,
  center_node_uuid: z.string().nullish().describe("An entity. What is near it in the graph ranks higher"),
  ...clockFields,
};

function between(gte?: number | null, lte?: number | null): Between | undefined {
  return (gte ?? lte) == null ? undefined : { gte, lte };
}

export const getContext: Tool = defineTool({
  name: "get_context",
  description:
    "Recall what bears on a question: dated facts, entities and excerpts, as text within a budget of tokens. Start here.",
  role: "reader",
  input: { ...shared, max_tokens: z.int().min(50).max(32_000).default(1500), validity },
  async run(session, args) {
    const views = await viewsFor(session, args);
    const center = await centerOf(session, views, args.center_node_uuid);
    const { query, max_tokens: maxTokens, validity } = args;
    const request = { views, query, maxTokens, validity, center, signal: session.signal };
    const { text, tokens, truncated, sources } = await session.engine.search.context(request);
    const cited = sources.map((source, at) => [`E${at + 1}`, uuidOfEpisode(source)]);
    return { context: text, tokens, truncated, episodes: Object.fromEntries(cited) };
  },
});

export const searchMemoryFacts: Tool = defineTool({
  name: "search_memory_facts",
  description:
    "Search facts, which relate two entities. It finds those that hold now, unless as_of, validity or a date filter is given.",
  role: "reader",
  input: {
    ...shared,
    max_facts: count.min(1).default(10),
    edge_types: z.array(z.string()).nullish().describe("Only these relations, such as WORKS_AT"),
    valid_at_after: instant.nullish().describe("Only facts that began at or after this time"),
    valid_at_before: instant.nullish().describe("Only facts that began at or before this time"),
    invalid_at_after: instant.nullish().describe("Only facts that ended at or after this time"),
    invalid_at_before: instant.nullish().describe("Only facts that ended at or before this time"),
    validity,
  },
  async run(session, args) {
    const starts = between(args.valid_at_after, args.valid_at_before);
    const ends = between(args.invalid_at_after, args.invalid_at_before);
    const relation = args.edge_types?.length ? { in: args.edge_types } : undefined;
    const facts = await searchEdges(session, {
      views: await viewsFor(session, args),
      query: args.query,
      first: args.max_facts,
      center: args.center_node_uuid,
      validity: args.validity ?? (starts || ends ? "ALL" : null),
      where: (starts ?? ends ?? relation) && { facts: { starts, ends, relation } },
    });
    return { message: `Found ${pluralize("fact", facts.length, true)}.`, facts };
  },
});

export const searchEntities: Tool = defineTool({
  name: "search_nodes",
  description: "Search entities, such as people, organizations and preferences. Each comes with a summary.",
  role: "reader",
  input: {
    ...shared,
    max_nodes: count.min(1).default(10),
    entity_types: z.array(z.string()).nullish().describe("Only these types, such as Person"),
  },
  async run(session, args) {
    const types = args.entity_types ?? [];
    const nodes = await searchNodes(session, {
      views: await viewsFor(session, args),
      query: args.query,
      first: args.max_nodes,
      center: args.center_node_uuid,
      where: types.length === 0 || types.includes(UNTYPED) ? null : { entities: { type: { in: types } } },
    });
    return { message: `Found ${pluralize("entity", nodes.length, true)}.`, nodes };
  },
});
