import { badInput, type Claim, type Episode, type EpisodeFilter, quoted, type ValueFilter } from "@erstwhile/core";
import type { GraphQLResolveInfo } from "graphql";
import { CLOCKS, GROUP, type IdArgs, KNOWN_AT, PAGE, type PageArgs, type RootArgs } from "../arguments.ts";
import { type Connection, connection, pageOfId } from "../connection.ts";
import type { Scope, Seen } from "../context.ts";
import { columns, type Module } from "../module.ts";
import { VALID_TIME, validTime } from "./facts.ts";

const SOURCES = `
  "The claims that it cites, the latest stated first."
  evidence(${KNOWN_AT}, ${PAGE}): EpisodeClaimConnection!
  "The episodes of its evidence."
  episodes(${KNOWN_AT}, ${PAGE}): EpisodeConnection!`;

const sources = { evidence: pageOfId("evidence"), episodes: pageOfId("factEpisodes") };

type PropertyFilter = ValueFilter & { readonly property: string };
export type EpisodeWhere = Omit<EpisodeFilter, "metadata"> & { readonly metadata?: readonly PropertyFilter[] | null };

export interface EpisodeListArgs extends PageArgs {
  readonly where?: EpisodeWhere | null;
  readonly order?: "ASC" | "DESC" | null;
}

export function episodeFilter(where: EpisodeWhere | null | undefined): EpisodeFilter | undefined {
  return where ? { ...where, metadata: metadataFilter(where.metadata ?? []) } : undefined;
}

export function episodeList(scope: Scope, args: EpisodeListArgs, info: GraphQLResolveInfo): Promise<Connection> {
  const where = episodeFilter(args.where);
  const oldestFirst = args.order === "ASC";
  return connection(scope, args, info, (page) => scope.context.read("episodes", { ...page, where, oldestFirst }));
}

function metadataFilter(filters: readonly PropertyFilter[]): EpisodeFilter["metadata"] {
  const byProperty = new Map<string, ValueFilter>();
  for (const { property, ...tests } of filters) {
    if (byProperty.has(property))
      throw badInput(`Give all the tests of the property ${quoted(property)} in one filter.`);
    const { in: list, ...single } = tests;
    if (
      [...Object.values(single).filter((each) => each !== null), ...(list ?? [])].some(
        (each) => typeof each === "object",
      )
    )
      throw badInput(`The property ${quoted(property)} can be compared only with text, a number or a boolean.`);
    byProperty.set(property, tests);
  }
  return Object.fromEntries(byProperty);
}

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
      name: String
      sourceDescription: String
      speaker: String
      role: String
      metadata: JSON!
      instructions: String
      excludedTypes: [String!]!
      "When it was said."
      referenceTime: DateTime!
      referencePrecision: Precision!
      "The commit that stored it."
      recordedAt: DateTime!
      "The commit that first added its claims."
      appliedAt: DateTime
      retractedAt: DateTime
      status: EpisodeStatus!
      "Why it failed, or why its last attempt did."
      error: String
    }
    "Tests of one top-level property. A value is text, a number or a boolean, and matches only its own type."
    input EpisodeMetadataFilter {
      property: String!
      eq: JSON
      in: [JSON!]
      gt: JSON
      gte: JSON
      lt: JSON
      lte: JSON
      "Text that holds this, whatever its case."
      contains: String
      "A list that has this item."
      includes: JSON
      exists: Boolean
    }
    input EpisodeWhere {
      "Any of these."
      status: [EpisodeStatus!]
      source: [EpisodeSource!]
      thread: String
      key: StringFilter
      "All of these."
      metadata: [EpisodeMetadataFilter!]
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
      episodes(${GROUP}, where: EpisodeWhere, order: SortDirection = DESC, ${CLOCKS}, ${PAGE}): EpisodeConnection!
    }`,
  resolvers: {
    Query: {
      episode: async (_, args: IdArgs, context) => (await context.root(args)).find("episodesById", args.id),
      episodes: async (_, args: RootArgs & EpisodeListArgs, context, info) =>
        episodeList(await context.root(args), args, info),
    },
    Entity: { episodes: pageOfId("entityEpisodes") },
    Fact: sources,
    AttributeValue: sources,
    Episode: {
      ...columns<Episode>("id", "key", "source", "content", "status", "error"),
      ...columns<Episode>("referenceTime", "referencePrecision", "recordedAt", "appliedAt", "retractedAt"),
      ...columns<Episode>("name", "sourceDescription", "speaker", "role", "metadata", "instructions", "excludedTypes"),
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
