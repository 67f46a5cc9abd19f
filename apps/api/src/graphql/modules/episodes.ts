import type { Claim, Episode } from "@erstwhile/core";
import { CLOCKS, GROUP, type IdArgs, KNOWN_AT, PAGE, type PageArgs, type RootArgs } from "../arguments.ts";
import { connection, pageOfId } from "../connection.ts";
import type { Seen } from "../context.ts";
import { columns, type Module } from "../module.ts";
import { VALID_TIME, validTime } from "./facts.ts";

const SOURCES = `
  "The claims that it cites, the latest stated first."
  evidence(${KNOWN_AT}, ${PAGE}): EpisodeClaimConnection!
  "The episodes of its evidence."
  episodes(${KNOWN_AT}, ${PAGE}): EpisodeConnection!`;

const sources = { evidence: pageOfId("evidence"), episodes: pageOfId("factEpisodes") };

export const episodes: Module = {
  typeDefs: `
    enum EpisodeSource { TEXT MESSAGE JSON FACTS }
    enum EpisodeStatus { QUEUED PROCESSING AWAITING_MODEL DONE FAILED RETRACTED }

    "One thing that we were told."
    type Episode {
      id: ID!
      key: String
      source: EpisodeSource!
      content: String!
      "When it was said."
      referenceTime: DateTime!
      referencePrecision: Precision!
      "The commit that stored it."
      recordedAt: DateTime!
      "The commit that added its claims."
      appliedAt: DateTime
      status: EpisodeStatus!
      error: String
    }

    "Which dates a claim gave: both, a start, none, or an end."
    enum EpisodeClaimKind { BOUNDED OPEN UNDATED ENDING }
    "What one episode says about one relation or attribute."
    type EpisodeClaim {
      id: ID!
      episode: Episode!
      kind: EpisodeClaimKind!
      "The relation, or the attribute."
      relation: String!
      attributes: JSON!
      sentence: String
      "The words of the episode that support it."
      quote: String
      ${VALID_TIME}
      "Whether a model proposed it."
      extracted: Boolean!
      statedAt: DateTime!
      recordedAt: DateTime!
      retractedAt: DateTime
    }

    extend interface Entity {
      "The episodes that mention it, the latest first."
      episodes(${CLOCKS}, ${PAGE}): EpisodeConnection!
    }
    extend interface Fact { ${SOURCES} }
    extend type AttributeValue { ${SOURCES} }
    extend type Query {
      episode(${GROUP}, id: ID!, ${KNOWN_AT}): Episode
      "The latest stated first. \`asOf\` hides those that were stated after it."
      episodes(${GROUP}, ${CLOCKS}, ${PAGE}): EpisodeConnection!
    }`,
  resolvers: {
    Query: {
      episode: async (_, args: IdArgs, context) => (await context.root(args)).find("episodesById", args.id),
      episodes: async (_, args: RootArgs & PageArgs, context, info) =>
        connection(await context.root(args), args, info, (page) => context.read("episodes", page)),
    },
    Entity: { episodes: pageOfId("entityEpisodes") },
    Fact: sources,
    AttributeValue: sources,
    Episode: {
      ...columns<Episode>("id", "key", "source", "content", "status", "error"),
      ...columns<Episode>("referenceTime", "referencePrecision", "recordedAt", "appliedAt"),
    },
    EpisodeClaim: {
      ...columns<Claim>("id", "relation", "attributes", "sentence", "quote", "extracted", "recordedAt", "retractedAt"),
      ...validTime,
      episode: ({ row, scope }: Seen<Claim>) => scope.find("episodesById", row.episode),
      kind: ({ row }: Seen<Claim>) => row.kind.toUpperCase(),
      statedAt: ({ row }: Seen<Claim>) => row.stated,
    },
  },
};
