import type { EraseInput } from "@erstwhile/core";
import { GROUP } from "../arguments.ts";
import type { Module } from "../module.ts";

export const forgetting: Module = {
  typeDefs: `
    "How many things of each kind an erasure removed, with all their versions."
    type ErasureReceipt {
      episodes: Int!
      "Episodes that stay, with less text, for what they say of other entities."
      redactedEpisodes: Int!
      entities: Int!
      mentions: Int!
      claims: Int!
      facts: Int!
      decisions: Int!
    }
    extend type Commit {
      "Null unless it is an erasure."
      receipt: ErasureReceipt
    }
    extend type Mutation {
      "Deletes an episode and all that came only from it, at every \`knownAt\`. It cannot be undone."
      eraseEpisode(${GROUP}, id: ID!): Commit!
      "Deletes an entity, every claim about it and its text in episodes, at every \`knownAt\`. It cannot be undone."
      eraseEntity(${GROUP}, id: ID!): Commit!
      "Deletes everything in a group, which can then be used again. It cannot be undone, so \`group\` has no default."
      eraseGroup(group: ID!): Commit!
    }`,
  resolvers: {
    Mutation: {
      eraseEpisode: (_, input: EraseInput, { engine }) => engine.forgetting.eraseEpisode(input),
      eraseEntity: (_, input: EraseInput, { engine }) => engine.forgetting.eraseEntity(input),
      eraseGroup: (_, input: Pick<EraseInput, "group">, { engine }) => engine.forgetting.eraseGroup(input),
    },
  },
};
