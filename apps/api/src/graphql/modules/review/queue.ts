import type { DecisionFilter, RuleCount } from "@erstwhile/core";
import { GROUP, KNOWN_AT, type RootArgs } from "../../arguments.ts";
import { connection } from "../../connection.ts";
import type { Seen } from "../../context.ts";
import type { Module } from "../../module.ts";
import { DECISION_LIST, type DecisionListArgs } from "../decisions.ts";

type Counts = Seen<{ readonly where?: DecisionFilter | null; byRule(): Promise<RuleCount[]> }>;

function total(counts: readonly RuleCount[]): number {
  return counts.reduce((sum, { count }) => sum + count, 0);
}

export const queue: Module = {
  typeDefs: `
    "Each list has the largest first, and leaves out what has no decisions."
    type DecisionCounts {
      total: Int!
      byKind: [DecisionKindCount!]!
      byRule: [DecisionRuleCount!]!
      "The 50 largest. It reads the whole queue."
      bySource: [DecisionSourceCount!]!
    }
    type DecisionKindCount { kind: DecisionKind!, count: Int! }
    type DecisionRuleCount { kind: DecisionKind!, rule: DecisionRule!, count: Int! }
    type DecisionSourceCount {
      "The episodes' \`sourceDescription\`. Null for those that have none."
      source: String
      count: Int!
    }

    extend type Query {
      "Pending merges, ties and flagged invalidations, ordered by impact and doubt."
      reviewQueue(${GROUP}, ${DECISION_LIST}): DecisionConnection!
      "What the review queue holds."
      decisionCounts(${GROUP}, where: DecisionWhere, ${KNOWN_AT}): DecisionCounts!
    }`,
  resolvers: {
    Query: {
      reviewQueue: async (_, args: RootArgs & DecisionListArgs, context, info) =>
        connection(await context.root(args), args, info, (page) =>
          context.load(context.engine.reviews, "queue", { ...page, where: args.where }),
        ),
      decisionCounts: async (_, args: RootArgs & DecisionListArgs, context): Promise<Counts> => {
        const [scope, { where }] = [await context.root(args), args];
        let counts: Promise<RuleCount[]> | undefined;
        const byRule = (): Promise<RuleCount[]> => {
          counts ??= context.load(context.engine.reviews, "countsByRule", { view: scope.view, where });
          return counts;
        };
        return { scope, row: { where, byRule } };
      },
    },
    DecisionCounts: {
      total: async ({ row }: Counts) => total(await row.byRule()),
      byRule: ({ row }: Counts) => row.byRule(),
      byKind: async ({ row }: Counts) => {
        const counts = await row.byRule();
        return [...new Set(counts.map(({ kind }) => kind))]
          .map((kind) => ({ kind, count: total(counts.filter((one) => one.kind === kind)) }))
          .sort((a, b) => b.count - a.count);
      },
      bySource: ({ row, scope }: Counts, _, context) =>
        context.load(context.engine.reviews, "countsBySource", { view: scope.view, where: row.where }),
    },
  },
};
