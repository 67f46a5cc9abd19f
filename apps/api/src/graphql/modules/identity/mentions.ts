import type { EntityMention } from "@erstwhile/core";
import { PAGE, type PageArgs } from "../../arguments.ts";
import { connection } from "../../connection.ts";
import type { Seen } from "../../context.ts";
import { columns, type Module, type Resolver } from "../../module.ts";

function page(name: "mentionsOfEntities" | "mentionsOfEpisodes"): Resolver {
  return ({ row, scope }: Seen<{ id: string }>, args: PageArgs, context, info) =>
    connection(scope, args, info, (request) => context.load(context.engine.identity, name, { ...request, id: row.id }));
}

function list(name: "mergedFrom" | "keys"): Resolver {
  return ({ row, scope }: Seen<{ id: string }>, _, context) =>
    context.load(context.engine.identity, name, { view: scope.view, id: row.id });
}

export const mentions: Module = {
  typeDefs: `
    "One appearance of an entity in an episode, as the episode described it."
    type EntityMention {
      id: ID!
      name: String!
      type: String!
      key: String
      attributes: JSON!
      entity: Entity!
      episode: Episode!
    }
    extend interface Entity {
      "The keys that callers have given it."
      entityKeys: [String!]!
      "The ids of the entities that were merged into it."
      mergedFrom: [ID!]!
      "The latest stated first."
      entityMentions(${PAGE}): EntityMentionConnection!
    }
    extend type Episode { mentions(${PAGE}): EntityMentionConnection! }`,
  resolvers: {
    Entity: { entityKeys: list("keys"), mergedFrom: list("mergedFrom"), entityMentions: page("mentionsOfEntities") },
    Episode: { mentions: page("mentionsOfEpisodes") },
    EntityMention: {
      ...columns<EntityMention>("id", "name", "type", "key", "attributes"),
      entity: ({ row, scope }: Seen<EntityMention>) => scope.entity(row.entity),
      episode: ({ row, scope }: Seen<EntityMention>) => scope.find("episodesById", row.episode),
    },
  },
};
