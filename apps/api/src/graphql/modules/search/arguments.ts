import { checkGroupCount, type SearchOptions, type SearchRecipe, type SearchRequest } from "@erstwhile/core";
import { CLOCKS, GROUP, type RootArgs, WHEN, type WhenArgs, whenOf } from "../../arguments.ts";
import type { Context } from "../../context.ts";
import type { Module } from "../../module.ts";
import { entityFilter, factFilter } from "../../where.ts";
import { type EpisodeWhere, episodeFilter } from "../episodes.ts";

/** What `search` and `context` share. */
export const SEARCH_ARGUMENTS = `
  ${GROUP}
  "Several groups, in place of \`group\`. Each is ranked by itself." groups: [ID!]
  "The query's vector, from the embedder's model. By default the embedder is asked." vector: [Float!]
  ${CLOCKS}
  ${WHEN}
  where: SearchWhere
  "The id of an entity. What is near it in the graph ranks higher." center: ID
  "BALANCED by default." recipe: SearchRecipe
  options: SearchOptions`;

export interface SearchArgs extends RootArgs, WhenArgs {
  readonly groups?: readonly string[] | null;
  readonly vector?: readonly number[] | null;
  readonly where?: {
    readonly facts?: unknown;
    readonly entities?: unknown;
    readonly episodes?: EpisodeWhere | null;
  } | null;
  readonly center?: string | null;
  readonly recipe?: SearchRecipe | null;
  readonly options?: SearchOptions | null;
}

export async function requestOf(args: SearchArgs, context: Context): Promise<Omit<SearchRequest, "query">> {
  const { vector, where, center, recipe, options } = args;
  const groups = [...new Set(args.groups ?? [args.group])];
  checkGroupCount(groups.length);
  const scopes = await Promise.all(groups.map((group) => context.root({ ...args, group })));
  const filters = {
    facts: factFilter(where?.facts),
    entities: entityFilter(where?.entities),
    episodes: episodeFilter(where?.episodes),
  };
  return {
    views: scopes.map(({ view }) => view),
    ...whenOf(args),
    vector,
    where: filters,
    center,
    recipe,
    options,
    signal: context.signal,
  };
}

export const searchInputs: Module = {
  typeDefs: `
    "Each filter applies to its own list, before the cut."
    input SearchWhere {
      facts: FactWhere
      entities: EntityWhere
      episodes: EpisodeWhere
    }
    enum SearchRecipe {
      "Keywords and vectors, with their scores fused." BALANCED
      "Keywords alone." KEYWORD
      "Vectors alone." SEMANTIC
      "Also what is next to the best facts in the graph." EXPLORE
      "Fewer hits that say the same (MMR)." DIVERSE
      "What is often mentioned ranks higher." POPULAR
      "Reranked by a cross-encoder." PRECISE
    }
    enum SearchMethod { KEYWORD VECTOR GRAPH }
    enum SearchRanker { FUSION RRF MMR CROSS_ENCODER DISTANCE MENTIONS }
    "Overrides the recipe."
    input SearchOptions {
      methods: [SearchMethod!]
      ranker: SearchRanker
      "For MMR, from 0 (relevance alone) to 1. 0.3 by default." diversity: Float
      "The least cosine at which a vector counts as a match. 0.15 by default." minSimilarity: Float
      minScore: Float
    }`,
};
