import type { SearchResults } from "@erstwhile/core";
import type { Module } from "../../module.ts";
import { requestOf, SEARCH_ARGUMENTS, type SearchArgs } from "./arguments.ts";

export const search: Module = {
  typeDefs: `
    "Each list has the best hit first. Only the lists that are selected are computed."
    type SearchResults {
      facts: [FactHit!]!
      entities: [EntityHit!]!
      episodes: [EpisodeHit!]!
      communities: [CommunityHit!]!
    }
    type EmbedderStatus {
      "OFF, IDLE (until it is first needed), LOADING, READY or FAILED."
      state: String!
      model: String
      "Why search goes by keyword alone."
      notice: String
    }
    extend type GroupStatus {
      "Texts that have no vector yet. Keywords find them meanwhile."
      pendingEmbeddings: Int!
      embedder: EmbedderStatus!
    }
    extend type Query {
      search(
        "Plain text in any script. No character is syntax." query: String!
        "Of each list: 10 by default, and at most 500." first: Int
        ${SEARCH_ARGUMENTS}
      ): SearchResults!
    }`,
  resolvers: {
    Query: {
      search: async (_, args: SearchArgs & { query: string; first?: number | null }, context) =>
        context.engine.search.search({ ...(await requestOf(args, context)), query: args.query, first: args.first }),
    },
    SearchResults: {
      facts: (results: SearchResults) => results.facts(),
      entities: (results: SearchResults) => results.entities(),
      episodes: (results: SearchResults) => results.episodes(),
      communities: (results: SearchResults) => results.communities(),
    },
  },
};
