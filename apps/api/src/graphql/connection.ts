import type { Page, PageRequest } from "@erstwhile/core";
import type { GraphQLResolveInfo } from "graphql";
import type { PageArgs } from "./arguments.ts";
import type { Scope, Seen } from "./context.ts";
import type { Module, Resolver } from "./module.ts";
import { preload, selectionOf } from "./selection.ts";

export interface Connection {
  readonly page: Page<unknown>;
  readonly nodes: Seen<unknown>[];
  readonly after: string | null | undefined;
}

interface Edge {
  readonly page: Page<unknown>;
  readonly index: number;
  readonly node: Seen<unknown>;
}

/** Reads one page at the parent's clocks, or at those in `args`. Its nodes inherit the snapshot that was read. */
export async function connection(
  parent: Scope,
  args: PageArgs,
  info: GraphQLResolveInfo,
  read: (request: PageRequest) => Promise<Page<unknown>>,
  via?: string,
): Promise<Connection> {
  const { names } = selectionOf(info);
  const onlyCounted = !(names.has("nodes") || names.has("edges") || names.has("pageInfo"));
  const start = parent.at(args);
  const page = await read({ view: start.view, first: args.first ?? (onlyCounted ? 0 : null), after: args.after });
  const scope = page.view === start.view ? start : parent.context.scopeOf(page.view);
  return { page, nodes: page.nodes.map((row) => ({ row, scope, via })), after: args.after };
}

/** The Relay connection and edge types for a type. */
export function connectionModule(type: string): Module {
  return {
    typeDefs: `
      type ${type}Connection {
        nodes: [${type}!]!
        edges: [${type}Edge!]!
        "The size of the whole list. It is counted only when selected."
        totalCount: Int!
        pageInfo: PageInfo!
      }
      type ${type}Edge { cursor: String!, node: ${type}! }`,
    resolvers: {
      [`${type}Connection`]: {
        nodes: ({ nodes }: Connection, _, __, info) => preload(nodes, info),
        edges: ({ page, nodes }: Connection): Edge[] => nodes.map((node, index) => ({ page, index, node })),
        totalCount: ({ page }: Connection) => page.count(),
        pageInfo: (source: Connection) => source,
      },
      [`${type}Edge`]: { cursor: ({ page, index }: Edge) => page.cursor(index) },
    },
  };
}

export const pageInfo: Module = {
  typeDefs: `type PageInfo { hasNextPage: Boolean!, hasPreviousPage: Boolean!, startCursor: String, endCursor: String }`,
  resolvers: {
    PageInfo: {
      hasNextPage: ({ page }: Connection) => page.hasNextPage,
      hasPreviousPage: ({ after }: Connection) => after != null,
      startCursor: ({ page }: Connection) => page.cursor(0),
      endCursor: ({ page }: Connection) => page.cursor(page.nodes.length - 1),
    },
  },
};

/** The resolver of a list that needs only its parent's id. */
export function pageOfId(
  name: "factVersions" | "evidence" | "factEpisodes" | "entityEpisodes" | "episodeClaims",
): Resolver {
  return ({ row, scope, via }: Seen<{ id: string }>, args: PageArgs, context, info) =>
    connection(scope, args, info, (page) => context.read(name, { ...page, id: row.id }), via);
}
