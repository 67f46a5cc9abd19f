import type { Entity } from "@erstwhile/core";
import {
  CLOCKS,
  type ClockArgs,
  DURING,
  GROUP,
  intervalOf,
  KNOWN_AT,
  type RootArgs,
  WHEN,
  type WhenArgs,
  whenOf,
} from "../../arguments.ts";
import type { Scope, Seen } from "../../context.ts";
import type { Module } from "../../module.ts";
import { factFilter } from "../../where.ts";

interface HistogramArgs extends RootArgs, WhenArgs {
  readonly where?: unknown;
  readonly buckets?: number | null;
}

export const counts: Module = {
  typeDefs: `
    "OUT when the entity is the subject. BOTH for a symmetric relation, and for the facts of a whole group."
    enum FactDirection { OUT, IN, BOTH }
    type RelationCount {
      relation: String!
      direction: FactDirection!
      count: Int!
      "Whatever their validity."
      countAtAnyTime: Int!
    }
    type TypeCount { type: String!, count: Int! }
    "Each list has the largest count first."
    type GroupCounts { types: [TypeCount!]!, relations(${WHEN}): [RelationCount!]! }
    type FactHistogramBucket {
      from: DateTime!
      to: DateTime!
      started: Int!
      ended: Int!
      "The facts that are valid at its last instant."
      valid: Int!
    }
    extend interface Entity {
      "How many facts it has of each relation, the most first."
      relationCounts(${CLOCKS}, ${WHEN}): [RelationCount!]!
    }
    extend type Query {
      groupCounts(${GROUP}, ${CLOCKS}): GroupCounts!
      "Facts over valid time, in buckets that follow the calendar. Those with an unknown start are left out."
      factHistogram(
        ${GROUP}
        where: FactWhere
        ${DURING}
        ${KNOWN_AT}
        "The most buckets: 60 by default, and from 5 to 400." buckets: Int
      ): [FactHistogramBucket!]!
    }`,
  resolvers: {
    Query: {
      groupCounts: (_, args: RootArgs, context) => context.root(args),
      factHistogram: async (_, args: HistogramArgs, context) => {
        const { view } = await context.root(args);
        const request = { view, where: factFilter(args.where), during: intervalOf(args), buckets: args.buckets };
        return context.load(context.engine.traversal, "histograms", request);
      },
    },
    GroupCounts: {
      types: ({ view }: Scope, _, context) => context.load(context.engine.traversal, "typeCounts", { view }),
      relations: ({ view }: Scope, args: WhenArgs, context) =>
        context.load(context.engine.traversal, "relationCounts", { view, ...whenOf(args) }),
    },
    Entity: {
      relationCounts: ({ row, scope }: Seen<Entity>, args: ClockArgs & WhenArgs, context) => {
        const request = { view: scope.at(args).view, entity: row.id, ...whenOf(args) };
        return context.load(context.engine.traversal, "relationCounts", request);
      },
    },
  },
};
