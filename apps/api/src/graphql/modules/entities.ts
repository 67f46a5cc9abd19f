import type { Entity } from "@erstwhile/core";
import { CLOCKS, GROUP, type IdArgs, PAGE, type RootArgs } from "../arguments.ts";
import type { Seen } from "../context.ts";
import { entityList, type ListArgs } from "../lists.ts";
import { columns, type Module, preloading } from "../module.ts";

export function attributesOf({ row, scope }: Seen<Entity>): ReturnType<typeof scope.attributes> {
  return scope.attributes(row);
}

export const entities: Module = {
  typeDefs: `
    "The mentions that are judged to be one thing."
    interface Entity {
      id: ID!
      "Its type's name in the ontology."
      type: String!
      name: String!
      "Every spelling of its name."
      aliases: [String!]!
      "The values at \`asOf\`, by their names in the ontology."
      attributes: JSON!
      "A few sentences from its attributes and valid facts."
      summary: String
    }

    input EntityWhere {
      id: IDFilter
      type: StringFilter
      "The name that it has at \`asOf\`."
      name: StringFilter
      "Any spelling of its name, without regard to case, punctuation and spacing."
      alias: StringFilter
      "Any of the keys that callers have given it."
      key: StringFilter
      and: [EntityWhere!]
      or: [EntityWhere!]
      not: EntityWhere
    }
    "Give one field. The default is by name."
    input EntitySort { name: SortDirection }

    extend type Query {
      entity(${GROUP}, id: ID!, ${CLOCKS}): Entity
      entities(${GROUP}, where: EntityWhere, sort: EntitySort, ${CLOCKS}, ${PAGE}): EntityConnection!
    }`,
  resolvers: {
    Query: {
      entity: async (_, args: IdArgs, context) => (await context.root(args)).entity(args.id),
      entities: async (_, args: RootArgs & ListArgs, context, info) => entityList(await context.root(args), args, info),
    },
    Entity: {
      ...columns<Entity>("id", "type", "name"),
      attributes: preloading(attributesOf, attributesOf),
      aliases: ({ row, scope }: Seen<Entity>, _, context) => context.read("aliases", { view: scope.view, id: row.id }),
      summary: ({ row, scope }: Seen<Entity>, _, context) =>
        context.read("summaries", { view: scope.view, id: row.id }),
    },
  },
};
