import type { View } from "@erstwhile/core";
import { GROUP, type RootArgs } from "../arguments.ts";
import type { Module, Resolver } from "../module.ts";
import { timeOrNull } from "./values.ts";

function count(list: "entities" | "facts" | "episodes"): Resolver {
  return async (view: View, _, context) => (await context.read(list, { view, first: 0 })).count();
}

export const groups: Module = {
  typeDefs: `
    "A tenant's graph."
    type GroupInfo {
      id: ID!
      entityCount: Int!
      "The facts that are valid now."
      factCount: Int!
      episodeCount: Int!
      "Its latest commit."
      recordedAt: DateTime
      status: GroupStatus!
    }
    type GroupStatus {
      "Queued, or being read."
      pendingEpisodes: Int!
      failedEpisodes: Int!
      episodesAwaitingModel: Int!
      "Why episodes are waiting, and what to do about it."
      notice: String
    }
    extend type Query {
      "Every group that has been written to."
      groups: [GroupInfo!]!
      status(${GROUP}): GroupStatus!
    }`,
  resolvers: {
    Query: {
      groups: (_, __, { engine }) => engine.graph.listing(),
      status: (_, { group }: RootArgs, { engine }) => engine.status(group),
    },
    GroupInfo: {
      id: ({ group }: View) => group,
      entityCount: count("entities"),
      factCount: count("facts"),
      episodeCount: count("episodes"),
      recordedAt: ({ knownAt }: View) => timeOrNull(knownAt),
      status: ({ group }: View, _, { engine }) => engine.status(group),
    },
  },
};
