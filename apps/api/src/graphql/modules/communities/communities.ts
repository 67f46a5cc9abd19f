import type { Community, CommunityBuild, Entity } from "@erstwhile/core";
import {
  CLOCKS,
  type ClockArgs,
  clocksOf,
  GROUP,
  type IdArgs,
  KNOWN_AT,
  PAGE,
  type PageArgs,
  type RootArgs,
} from "../../arguments.ts";
import { connection } from "../../connection.ts";
import type { Scope, Seen } from "../../context.ts";
import { columns, type Module } from "../../module.ts";

/** A community is worded once in a request, however many of its members lead to it. */
const loaded = new WeakMap<Scope, Map<string, Promise<Seen<Community> | null>>>();

function communityAt(scope: Scope, id: string): Promise<Seen<Community> | null> {
  const { context, view } = scope;
  const known = loaded.get(scope) ?? new Map<string, Promise<Seen<Community> | null>>();
  const community =
    known.get(id) ?? context.load(context.engine.communities, "byId", { view, id }).then((row) => scope.seen(row));
  loaded.set(scope, known.set(id, community));
  return community;
}

export const communities: Module = {
  typeDefs: `
    "Entities that have more facts with each other than with the rest. Its id lasts from build to build."
    type Community {
      id: ID!
      name: String!
      "It rests only on members that exist, and facts that hold, at the clocks of the read."
      summary: String
      "Whether a model wrote the name and the summary."
      writtenByModel: Boolean!
      "The best connected first."
      members(${PAGE}): EntityConnection!
      "The 20 communities with which it shared the most facts when it was built."
      links: [CommunityLink!]!
      build: CommunityBuild!
    }
    type CommunityLink { community: Community!, factCount: Int! }
    "One division of a group into communities. It is in effect from its \`asOf\` until that of the next."
    type CommunityBuild {
      "The moment whose valid facts it divided."
      asOf: DateTime!
      recordedAt: DateTime!
      modularity: Float!
    }
    extend interface Entity {
      "Its community in the build that is in effect, or none."
      communities(${CLOCKS}): [Community!]!
    }
    extend type Query {
      community(${GROUP}, id: ID!, ${CLOCKS}): Community
      "Those of the build that is in effect at \`asOf\`, the largest first. Empty before the first build."
      communities(${GROUP}, ${CLOCKS}, ${PAGE}): CommunityConnection!
      "The latest \`asOf\` first."
      communityBuilds(${GROUP}, ${KNOWN_AT}, ${PAGE}): CommunityBuildConnection!
    }
    extend type Mutation {
      "Returns once committed; other requests go on meanwhile."
      buildCommunities(
        ${GROUP}
        "The moment whose valid facts are divided. By default, now." asOf: DateTime
        "1 by default. A higher one gives more and smaller communities." resolution: Float
      ): Commit!
    }`,
  resolvers: {
    Query: {
      community: async (_, args: IdArgs, context) => communityAt(await context.root(args), args.id),
      communities: async (_, args: RootArgs & PageArgs, context, info) =>
        connection(await context.root(args), args, info, (page) =>
          context.load(context.engine.communities, "list", page),
        ),
      communityBuilds: async (_, args: RootArgs & PageArgs, context, info) =>
        connection(await context.root(args), args, info, (page) =>
          context.load(context.engine.communities, "builds", page),
        ),
    },
    Mutation: {
      buildCommunities: (_, args: RootArgs & { resolution?: number | null }, { engine }) =>
        engine.communities.build({ group: args.group, asOf: clocksOf(args).asOf, resolution: args.resolution }),
    },
    Entity: {
      communities: async (entity: Seen<Entity>, args: ClockArgs, context) => {
        const scope = entity.scope.at(args);
        const id = await context.load(context.engine.communities, "memberships", {
          view: scope.view,
          id: entity.row.id,
        });
        return [(id === null ? null : await communityAt(scope, id)) ?? []].flat();
      },
    },
    Community: {
      ...columns<Community>("id", "name", "summary"),
      writtenByModel: ({ row }: Seen<Community>) => row.written,
      members: ({ row, scope }: Seen<Community>, args: PageArgs, context, info) =>
        connection(scope, args, info, (page) =>
          context.load(context.engine.communities, "members", { ...page, community: row }),
        ),
      links: async ({ row, scope }: Seen<Community>) => {
        const links = row.links.map(async ([id, factCount]) => ({
          community: await communityAt(scope, id),
          factCount,
        }));
        return (await Promise.all(links)).filter((link) => link.community);
      },
      build: async ({ scope }: Seen<Community>, _, context) =>
        scope.seen(await context.load(context.engine.communities, "buildsInEffect", { view: scope.view })),
    },
    CommunityBuild: columns<CommunityBuild>("asOf", "recordedAt", "modularity"),
  },
};
