import { type Episode, FOREVER, type Thread } from "@erstwhile/core";
import { CLOCKS, GROUP, PAGE, type PageArgs, type RootArgs } from "../../arguments.ts";
import { connection } from "../../connection.ts";
import type { Scope, Seen } from "../../context.ts";
import { columns, type Module, type Resolver } from "../../module.ts";
import { type EpisodeListArgs, episodeList } from "../episodes.ts";

type NameArgs = RootArgs & { readonly name: string };

async function threadAt(scope: Scope, name: string): Promise<Seen<Thread> | null> {
  const { context, view } = scope;
  return scope.seen(await context.load(context.engine.ingestion.threads, "byName", { view, id: name }));
}

function ofThread(read: "summaries" | "unsummarized"): Resolver {
  return ({ row, scope }: Seen<Thread>, _, context) =>
    context.load(context.engine.ingestion.threads, read, { view: scope.view, id: row.name });
}

export const threads: Module = {
  typeDefs: `
    "A named run of episodes, in the order in which they were stated."
    type EpisodeThread {
      name: String!
      "The commit of its first episode."
      recordedAt: DateTime!
      episodes(order: SortDirection = ASC, ${CLOCKS}, ${PAGE}): EpisodeConnection!
      "The model's summary, if one has been made, then lines from the episodes that it leaves out."
      summary: String
      "How many episodes the model's summary leaves out, backfills among them."
      unsummarizedEpisodes: Int!
    }
    extend type Episode { thread: EpisodeThread }
    extend type Query {
      thread(${GROUP}, name: String!, ${CLOCKS}): EpisodeThread
      "By name."
      threads(${GROUP}, ${CLOCKS}, ${PAGE}): EpisodeThreadConnection!
    }
    extend type Mutation {
      "Has the model roll the summary forward, in at most 10 calls. Ask again while \`unsummarizedEpisodes\` is not 0. With no model, nothing changes."
      summarizeThread(${GROUP}, name: String!): EpisodeThread!
    }`,
  resolvers: {
    Query: {
      thread: async (_, args: NameArgs, context) => threadAt(await context.root(args), args.name),
      threads: async (_, args: RootArgs & PageArgs, context, info) =>
        connection(await context.root(args), args, info, (page) =>
          context.load(context.engine.ingestion.threads, "pages", page),
        ),
    },
    Mutation: {
      summarizeThread: async (_, args: NameArgs, context) => {
        const thread = await context.engine.ingestion.threads.summarize(args);
        return (await context.committed(args.group, FOREVER)).seen(thread);
      },
    },
    Episode: { thread: ({ row, scope }: Seen<Episode>) => (row.thread === null ? null : threadAt(scope, row.thread)) },
    EpisodeThread: {
      ...columns<Thread>("name", "recordedAt"),
      episodes: ({ row, scope }: Seen<Thread>, args: EpisodeListArgs, _, info) =>
        episodeList(scope, { ...args, where: { thread: row.name } }, info),
      summary: ofThread("summaries"),
      unsummarizedEpisodes: ofThread("unsummarized"),
    },
  },
};
