import type { AddEpisodeInput, AddEpisodesInput, Episode, EpisodeId, EpisodeIds, ExtractionRow } from "@erstwhile/core";
import { GROUP, type RootArgs } from "../../arguments.ts";
import type { Context, Seen } from "../../context.ts";
import type { Module } from "../../module.ts";
import { DESCRIBED_EPISODE } from "../writes.ts";

/** Episodes as a write or a wait returned them, at the last commit that changed any of them. */
export async function seenEpisodes(
  group: string,
  rows: readonly Episode[],
  context: Context,
): Promise<Seen<Episode>[]> {
  const scope = await context.committed(group, Math.max(...rows.map((row) => row.changedAt ?? row.recordedAt)));
  return rows.map((row) => ({ row, scope }));
}

async function seenEpisode(group: string, row: Episode, context: Context): Promise<Seen<Episode> | undefined> {
  return (await seenEpisodes(group, [row], context))[0];
}

const TEXT = `
  ${DESCRIBED_EPISODE}
  "TEXT by default."
  source: EpisodeSource
  content: String!
  "Added to the prompt, for this episode only."
  instructions: String
  "Entity types that are not to be extracted from it."
  excludedTypes: [String!]`;

export const queue: Module = {
  typeDefs: `
    input AddEpisodeInput { ${GROUP}, ${TEXT} }
    input EpisodeInput { ${TEXT} }
    input AddEpisodesInput { ${GROUP}, "At most 500." episodes: [EpisodeInput!]! }

    "What calls to the model cost, as its provider counts."
    type TokenUsage { calls: Long!, inputTokens: Long!, outputTokens: Long! }
    "Something that the model proposed, and that was left out."
    type EpisodeRejection { reason: String!, claim: JSON! }
    "The model's reading of an episode."
    type EpisodeExtraction {
      model: String!
      recordedAt: DateTime!
      "What the model answered."
      output: JSON!
      setAside: [EpisodeRejection!]!
    }

    extend type Episode {
      "How often it has been tried since it was last queued."
      attempts: Int!
      "All that has been spent on it, failed attempts included."
      usage: TokenUsage!
      "The latest by \`knownAt\`."
      extraction: EpisodeExtraction
    }
    extend type GroupStatus {
      "All that the group has spent on extraction and on summaries of threads."
      usage: TokenUsage!
    }
    extend type Query {
      "Waits until the episode is DONE, FAILED or RETRACTED, or has no model to wait for. When the time is up, returns it as it stands."
      awaitEpisode(${GROUP}, id: ID!, "30,000 by default, and at most 300,000." timeoutMs: Int): Episode!
    }
    extend type Mutation {
      "Returns once the episode is on disk. Extraction follows in the background."
      addEpisode(input: AddEpisodeInput!): Episode!
      "Stores all of them in one commit, or none."
      addEpisodes(input: AddEpisodesInput!): [Episode!]!
      "Queues a FAILED episode again."
      retryEpisode(${GROUP}, id: ID!): Episode!
      "Queues all FAILED episodes again, and returns their number."
      retryFailedEpisodes(${GROUP}): Int!
      "Has the model read up to 500 episodes again. Each keeps its claims until the new ones replace them."
      reextractEpisodes(${GROUP}, ids: [ID!]!): [Episode!]!
    }`,
  resolvers: {
    Query: {
      awaitEpisode: async (_, args: EpisodeId, context) =>
        seenEpisode(args.group, await context.engine.ingestion.awaitEpisode(args), context),
    },
    Mutation: {
      addEpisode: async (_, { input }: { input: AddEpisodeInput }, context) =>
        seenEpisode(input.group, await context.engine.addEpisode(input), context),
      addEpisodes: async (_, { input }: { input: AddEpisodesInput }, context) =>
        seenEpisodes(input.group, await context.engine.ingestion.addEpisodes(input), context),
      retryEpisode: async (_, args: EpisodeId, context) =>
        seenEpisode(args.group, await context.engine.ingestion.retryEpisode(args), context),
      retryFailedEpisodes: (_, { group }: RootArgs, { engine }) => engine.ingestion.retryFailedEpisodes(group),
      reextractEpisodes: async (_, args: EpisodeIds, context) =>
        seenEpisodes(args.group, await context.engine.ingestion.reextractEpisodes(args), context),
    },
    Episode: {
      attempts: ({ row }: Seen<Episode>) => row.attempts,
      usage: ({ row }: Seen<Episode>) => row,
      extraction: ({ row, scope }: Seen<Episode>, _, context): Promise<ExtractionRow | null> =>
        context.load(context.engine.ingestion, "extractions", { view: scope.view, id: row.id }),
    },
  },
};
