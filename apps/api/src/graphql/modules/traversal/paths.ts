import type { Path, Paths } from "@erstwhile/core";
import { CLOCKS, GROUP, type RootArgs, WHEN, type WhenArgs, whenOf } from "../../arguments.ts";
import type { Seen } from "../../context.ts";
import { columns, type Module } from "../../module.ts";
import { factFilter } from "../../where.ts";
import { listOf } from "../neighborhood.ts";
import { timeOrNull } from "../values.ts";

interface PathsArgs extends RootArgs, WhenArgs {
  readonly from: string;
  readonly to: string;
  readonly where?: unknown;
  readonly depth?: number | null;
  readonly first?: number | null;
}

export const paths: Module = {
  typeDefs: `
    type GraphPath {
      "From \`from\` to \`to\`."
      entities: [Entity!]!
      "Each joins an entity to the next, in either direction."
      facts: [Fact!]!
      "From when all of its facts held."
      validFrom: DateTime!
      "When the first of them ended. Null if none has."
      validTo: DateTime
    }
    type GraphPaths {
      "The shortest first. No two go through the same entities."
      paths: [GraphPath!]!
      "Whether a bound on the work left part of the graph unsearched."
      truncated: Boolean!
    }
    extend type Query {
      "Chains of facts that held at the same time: at \`asOf\`, or at any one moment with \`during\` or another \`validity\`."
      paths(
        ${GROUP}
        from: ID!
        to: ID!
        "Only these facts are followed." where: FactWhere
        "The most facts in a path: 4 by default, and at most 6." depth: Int
        ${CLOCKS}
        ${WHEN}
        "5 by default, and at most 50." first: Int
      ): GraphPaths!
    }`,
  resolvers: {
    Query: {
      paths: async (_, args: PathsArgs, context) => {
        const scope = await context.root(args);
        const { from, to, depth, first } = args;
        const request = { ...whenOf(args), view: scope.view, from, to, depth, first, where: factFilter(args.where) };
        return scope.seen(await context.load(context.engine.traversal, "paths", request));
      },
    },
    GraphPaths: { ...columns<Paths>("truncated"), paths: listOf("paths") },
    GraphPath: {
      ...columns<Path>("validFrom"),
      validTo: ({ row }: Seen<Path>) => timeOrNull(row.validTo),
      entities: listOf("entities"),
      facts: listOf("facts"),
    },
  },
};
