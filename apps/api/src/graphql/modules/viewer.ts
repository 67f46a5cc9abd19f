import type { Principal } from "@erstwhile/core";
import type { Module } from "../module.ts";

export const viewer: Module = {
  typeDefs: `
    "Each may do all that those before it may."
    enum AccessRole {
      "Queries and subscriptions." READER
      "Adds, ends and retracts." WRITER
      "Gives verdicts, merges, splits and undoes." REVIEWER
      "Erases, and all else." ADMIN
    }
    type AccessViewer {
      "What your decisions are signed with. Null when the server needs no key."
      name: String
      role: AccessRole!
      "The groups that you may use, written to or not. Null for every group."
      groups: [ID!]
    }
    extend type Query {
      "Who is asking."
      viewer: AccessViewer!
    }`,
  resolvers: {
    Query: { viewer: (_, __, { principal }) => principal },
    AccessViewer: { role: ({ role }: Principal) => role.toUpperCase() },
  },
};
