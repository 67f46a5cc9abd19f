import type { Neighborhood, When } from "@erstwhile/core";
import { CLOCKS, GROUP, type RootArgs, WHEN, type WhenArgs, whenOf } from "../arguments.ts";
import type { Seen } from "../context.ts";
import { columns, type Module, type Resolver } from "../module.ts";
import { preload } from "../selection.ts";
import { entityFilter, factFilter } from "../where.ts";

interface NeighborhoodArgs extends RootArgs, WhenArgs {
  readonly entity: string;
  readonly where?: unknown;
  readonly entityWhere?: unknown;
  readonly depth?: number | null;
  readonly first?: number | null;
}

/** The resolver of a list of rows that its parent already holds. */
export function listOf<Name extends string>(name: Name): Resolver {
  return ({ row, scope }: Seen<Record<Name, readonly unknown[]>>, _, __, info) =>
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
      "All of the centre's facts by relation, whatever the bounds and filters left out."
      relationCounts: [RelationCount!]!
    }
    extend type Query {
      neighborhood(
        ${GROUP}
        entity: ID!
        "Only these facts are followed." where: FactWhere
        "Only these entities are reached. The centre need not match." entityWhere: EntityWhere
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
        const filters = { where: factFilter(args.where), entityWhere: entityFilter(args.entityWhere) };
        return scope.seen({ ...(await context.read("neighborhoods", { ...request, ...filters })), when: whenOf(args) });
      },
    },
    Neighborhood: {
      ...columns<Neighborhood>("truncated"),
      entities: listOf("entities"),
      facts: listOf("facts"),
      relationCounts: (
        { row: { entities, when }, scope: { view } }: Seen<Neighborhood & { when: When }>,
        _,
        context,
      ) =>
        entities[0]
          ? context.load(context.engine.traversal, "relationCounts", { view, entity: entities[0].id, ...when })
          : [],
    },
  },
};
