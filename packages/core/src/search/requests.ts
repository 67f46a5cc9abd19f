import type { EpisodeFilter } from "../graph/episode-filter.ts";
import type { EntityFilter, FactFilter, When } from "../graph/requests.ts";
import type { View } from "../graph/view.ts";

export type SearchMethod = "KEYWORD" | "VECTOR" | "GRAPH";
export type SearchRanker = "FUSION" | "RRF" | "MMR" | "CROSS_ENCODER" | "DISTANCE" | "MENTIONS";
export type SearchRecipe = "BALANCED" | "KEYWORD" | "SEMANTIC" | "EXPLORE" | "DIVERSE" | "POPULAR" | "PRECISE";

export interface SearchFilters {
  readonly facts?: FactFilter | null;
  readonly entities?: EntityFilter | null;
  readonly episodes?: EpisodeFilter | null;
}

/** What overrides the recipe. */
export interface SearchOptions {
  readonly methods?: readonly SearchMethod[] | null;
  readonly ranker?: SearchRanker | null;
  /** For MMR, from 0 (relevance alone) to 1. */
  readonly diversity?: number | null;
  /** The least cosine at which a vector counts as a match. */
  readonly minSimilarity?: number | null;
  readonly minScore?: number | null;
}

/** `validity` applies to facts, and `during` also to when episodes were stated. */
export interface SearchRequest extends When {
  /** One for each group. */
  readonly views: readonly View[];
  readonly query: string;
  /** The query's vector, from the embedder's model. By default the embedder is asked. */
  readonly vector?: readonly number[] | null;
  /** Of each kind: 10 by default, and at most 500. */
  readonly first?: number | null;
  readonly where?: SearchFilters | null;
  /** The id of an entity. What is near it in the graph ranks higher. */
  readonly center?: string | null;
  readonly recipe?: SearchRecipe | null;
  readonly options?: SearchOptions | null;
  /** Abandons the search. */
  readonly signal?: AbortSignal;
}

export type SignalKind =
  SearchMethod | "NEIGHBORS" | "SPEAKER" | "LENGTH" | "DISTANCE" | "MENTIONS" | "REDUNDANCY" | "CROSS_ENCODER";

export interface SearchSignal {
  readonly kind: SignalKind;
  /** What was measured, such as a BM25 score, a cosine or a number of hops. */
  readonly value: number;
  /** Its part of the score. */
  readonly contribution: number;
}

export interface Hit<Row> {
  readonly row: Row;
  readonly view: View;
  /** The sum of the signals' contributions. */
  readonly score: number;
  readonly signals: readonly SearchSignal[];
  /** For an episode, which of its passages matched best. */
  readonly part: number;
}
