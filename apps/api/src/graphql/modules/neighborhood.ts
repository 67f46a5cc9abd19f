import type { Neighborhood } from "@erstwhile/core";
import { CLOCKS, GROUP, type RootArgs, WHEN, type WhenArgs, whenOf } from "../arguments.ts";
import type { Seen } from "../context.ts";
import { columns, type Module, type Resolver } from "../module.ts";
import { preload } from "../selection.ts";

interface NeighborhoodArgs extends RootArgs, WhenArgs {
  readonly entity: string;
  readonly depth?: number | null;
  readonly first?: number | null;
}

function list(name: "entities" | "facts"): Resolver {
  return ({ row, scope }: Seen<Neighborhood>, _, __, info) =>
    preload(
      row[name].map((each) => scope.seen(each)),
      info,
    );
}

export const neighborhood: Module = {
  typeDefs: `
    type Neighborhood {
      "The centre, then the nearest first. Empty when the centre does not exist."
      entities: [Entity!]!
      "Both ends of each are among \`entities\`."
      facts: [Fact!]!
      "Whether a bound left out an entity or a fact within the depth."
      truncated: Boolean!
    }
    extend type Query {
      neighborhood(
        ${GROUP}
        entity: ID!
        "1 by default, and at most 5." depth: Int
        ${CLOCKS}
        ${WHEN}
        "The most entities to return: 50 by default, and at most 500." first: Int
      ): Neighborhood!
    }`,
  resolvers: {
    Query: {
      neighborhood: async (_, args: NeighborhoodArgs, context) => {
        const scope = await context.root(args);
        const request = { ...whenOf(args), view: scope.view, id: args.entity, depth: args.depth, first: args.first };
        return scope.seen(await context.read("neighborhoods", request));
      },
    },
    Neighborhood: { ...columns<Neighborhood>("truncated"), entities: list("entities"), facts: list("facts") },
  },
};
