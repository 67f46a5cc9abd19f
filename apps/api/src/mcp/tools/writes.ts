import type { EpisodeSource } from "@erstwhile/core";
import { z } from "zod";
import { deleteEpisode, deleteFact, deleteGroups } from "../../graphiti/deletes.ts";
import { time } from "../../graphiti/fields.ts";
import { uuidOfEpisode } from "../../graphiti/ids.ts";
import { graphOfEpisodes } from "../../graphiti/reads.ts";
import * as typed from "../../graphiti/typed-writes.ts";
import { defineTool, groupId, groupIds, groupOfUuid, groupsOf, type Tool } from "../tool.ts";

const SOURCES: readonly EpisodeSource[] = ["TEXT", "MESSAGE", "JSON"];
const UNUSED = "Not used. It is accepted for Graphiti's clients";
const text = z.string().nullish();

export const addMemory: Tool = defineTool({
  name: "add_memory",
  description: "Remember some text. It is stored at once, and its entities and facts are extracted in the background.",
  role: "writer",
  input: {
    name: z.string().describe("A short title"),
    episode_body: z.string().describe("What to remember. Name people in full, and give dates where they are known"),
    group_id: groupId,
    source: z.string().default("text").describe("text, message or json"),
    source_description: z.string().default("").describe("Where it came from"),
    uuid: text.describe("Your own id for it. Sending the same episode with the same id again adds nothing"),
    reference_time: time.nullish().describe("When it was said, as an ISO date or time. Default: now"),
    excluded_entity_types: z.array(z.string()).nullish().describe("Types that are not to be extracted"),
    custom_extraction_instructions: text.describe("Guidance for the model that reads it"),
    saga: text.describe("The name of the conversation or series that it continues"),
    previous_episode_uuids: z.array(z.string()).nullish().describe(UNUSED),
    saga_previous_episode_uuid: text.describe(UNUSED),
    update_communities: z.boolean().nullish().describe(UNUSED),
  },
  async run({ engine, group: byDefault }, args) {
    const group = args.group_id || byDefault;
    const row = await engine.addEpisode({
      group,
      name: args.name,
      content: args.episode_body,
      source: SOURCES.find((source) => source === args.source.toUpperCase()),
      sourceDescription: args.source_description,
      key: args.uuid || null,
      referenceTime: args.reference_time,
      excludedTypes: args.excluded_entity_types,
      instructions: args.custom_extraction_instructions,
      thread: args.saga,
    });
    const next =
      row.status === "AWAITING_MODEL"
        ? "get_context finds its text, but no facts are extracted until a language model is configured."
        : `Its status is ${row.status}.`;
    return { message: `Stored. ${next}`, uuid: uuidOfEpisode({ row, view: { group } }) };
  },
});

export const addTriplet: Tool = defineTool({
  name: "add_triplet",
  description: "Add one fact between two entities, with no language model. It can be found at once.",
  role: "writer",
  input: {
    source_node_name: z.string(),
    edge_name: z.string().describe("The relation, such as WORKS_AT"),
    fact: z.string().describe("The fact as a sentence"),
    target_node_name: z.string(),
    group_id: groupId,
    source_node_uuid: text.describe("The entity that is meant, or your own id for a new one"),
    target_node_uuid: text,
    source_node_type: text.describe(
      "Such as Person. Default: that of the entity with this name, or what the relation needs",
    ),
    target_node_type: text,
    valid_at: time.nullish().describe("When it began, such as 2021-06. Default: now"),
    invalid_at: time.nullish().describe("When it ended"),
  },
  async run(session, args) {
    const episode = await typed.addTriplet(session, args.group_id || session.group, {
      source: { name: args.source_node_name, uuid: args.source_node_uuid, type: args.source_node_type },
      relation: args.edge_name,
      sentence: args.fact,
      target: { name: args.target_node_name, uuid: args.target_node_uuid, type: args.target_node_type },
      validFrom: args.valid_at,
      validTo: args.invalid_at,
    });
    const { nodes, edges } = await graphOfEpisodes(session, [episode]);
    return { message: "The fact is stored.", nodes, edges };
  },
});

export const removeEdge: Tool = defineTool({
  name: "delete_entity_edge",
  description:
    "Retract a fact that was never true. Its episodes keep their text. For a change, add the new state instead.",
  role: "writer",
  destructive: true,
  input: { uuid: z.string(), group_id: groupOfUuid },
  async run(session, args) {
    await deleteFact(session, args.uuid, args.group_id);
    return { message: "The fact is retracted." };
  },
});

export const removeEpisode: Tool = defineTool({
  name: "delete_episode",
  description: "Erase an episode, with the facts and entities that came from it alone. This cannot be undone.",
  role: "admin",
  destructive: true,
  input: { uuid: z.string(), group_id: groupOfUuid },
  async run(session, args) {
    await deleteEpisode(session, args.uuid, args.group_id);
    return { message: "The episode is erased." };
  },
});

export const removeGroups: Tool = defineTool({
  name: "clear_graph",
  description: "Erase everything in some groups, history too. This cannot be undone.",
  role: "admin",
  destructive: true,
  input: { group_ids: groupIds },
  async run(session, args) {
    const groups = groupsOf(session, args);
    await deleteGroups(session, groups);
    return { message: `Erased: ${groups.join(", ")}.` };
  },
});
