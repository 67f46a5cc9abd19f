import type { CompareEntitiesInput, EntityComparison, ResolveEntitiesInput } from "@erstwhile/core";
import { GROUP } from "../../arguments.ts";
import type { Seen } from "../../context.ts";
import { columns, type Module } from "../../module.ts";

const resolution: Module = {
  typeDefs: `
    enum EntityComparisonOutcome {
      "They are one entity." MERGED
      "A person said that they are not the same, or undid their merge." KEPT_APART
      "Their types differ, or they have different keys of one kind." RULED_OUT
      "The question is in the review queue." PENDING
      "They score high enough to merge, but have not been merged." LIKELY
      "They score in the middle band." UNSURE
      UNLIKELY
    }
    "Why two entities are or are not one."
    type EntityComparison {
      left: Entity!
      right: Entity!
      outcome: EntityComparisonOutcome!
      explanation: String!
      "The probability that they are the same, on today's evidence."
      score: Float!
      signals: [DecisionSignal!]!
      "The merges that lead from one to the other, or else the decisions between them."
      decisions: [Decision!]!
    }
    "What the language model does about pending merges."
    enum DecisionAdvice {
      "It adds its opinion to their signals, and they stay pending." ADVISE
      "Those that it calls the same are also merged." MERGE
    }

    extend type Query {
      "Either id may be that of an entity that has been merged."
      compareEntities(${GROUP}, left: ID!, right: ID!): EntityComparison!
    }
    extend type Mutation {
      "Looks for duplicates in the whole group, while other requests go on. Returns the group's latest commit."
      resolveEntities(${GROUP}, "By default no model is called." advice: DecisionAdvice): Commit!
    }`,
  resolvers: {
    Query: {
      compareEntities: async (_, input: CompareEntitiesInput, context) => {
        const comparison = await context.engine.resolution.compareEntities(input);
        // A view from before the comparison might lack the decisions that it cites.
        return context.scopeOf(await context.engine.graph.view({ group: input.group })).seen(comparison);
      },
    },
    Mutation: {
      resolveEntities: (_, input: ResolveEntitiesInput, { engine }) => engine.resolution.resolveEntities(input),
    },
    EntityComparison: {
      ...columns<EntityComparison>("outcome", "explanation", "score", "signals"),
      left: ({ row, scope }: Seen<EntityComparison>) => scope.entity(row.left),
      right: ({ row, scope }: Seen<EntityComparison>) => scope.entity(row.right),
      decisions: ({ row, scope }: Seen<EntityComparison>) => row.decisions.map((id) => scope.find("decisionsById", id)),
    },
  },
};

export const resolutionModules: readonly Module[] = [resolution];
