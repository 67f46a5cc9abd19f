// The bodies of Graphiti's REST routes. As there, a field that is not known is ignored.
import { z } from "zod";
import { clockFields, count, time, validity } from "./fields.ts";

/** Graphiti's empty group has this name here, and after a migration. */
const group = z.string().transform((name) => name || "default");

const message = z.object({
  content: z.string(),
  role_type: z.enum(["user", "assistant", "system"]),
  role: z.string().nullish(),
  uuid: z.string().nullish(),
  name: z.string().nullish(),
  timestamp: time.nullish(),
  source_description: z.string().nullish(),
});

const searchFields = { max_facts: count.default(10), center_node_uuid: z.string().nullish(), validity, ...clockFields };

export const addMessages = z.object({ group_id: group, messages: z.array(message) });

export const addEntityNode = z.object({
  uuid: z.string().min(1),
  group_id: group,
  name: z.string(),
  summary: z.string().default(""),
  entity_type: z.string().nullish(),
});

export const search = z.object({ query: z.string(), group_ids: z.array(group).nullish(), ...searchFields });

export const getMemory = z.object({ group_id: group, messages: z.array(message), ...searchFields });

export const byUuid = z.object({ group_id: z.string().optional(), ...clockFields });

export const lastEpisodes = z.object({ last_n: z.string().transform(Number).pipe(count), ...clockFields });
