import { badInput, ErstwhileError } from "../errors.ts";
import { bounded } from "../graph/page.ts";
import type { SearchMethod, SearchRanker, SearchRecipe, SearchRequest } from "./requests.ts";
import { queryTerms } from "./text/terms.ts";

export const LONGEST_QUERY = 10_000;
const MOST_GROUPS = 50;
const MOST_DIMENSIONS = 16_384;

const HYBRID = ["KEYWORD", "VECTOR"] as const;
const RECIPES: Readonly<Record<SearchRecipe, readonly [readonly SearchMethod[], SearchRanker]>> = {
  BALANCED: [HYBRID, "FUSION"],
  KEYWORD: [["KEYWORD"], "FUSION"],
  SEMANTIC: [["VECTOR"], "FUSION"],
  EXPLORE: [[...HYBRID, "GRAPH"], "FUSION"],
  DIVERSE: [HYBRID, "MMR"],
  POPULAR: [HYBRID, "MENTIONS"],
  PRECISE: [HYBRID, "CROSS_ENCODER"],
};

/** A request that has been checked, with its defaults filled in. */
export interface Plan {
  readonly request: SearchRequest;
  readonly terms: readonly string[];
  readonly first: number;
  readonly methods: ReadonlySet<SearchMethod>;
  readonly ranker: SearchRanker;
  readonly diversity: number;
  readonly minSimilarity: number;
  readonly minScore: number;
}

export function planOf(request: SearchRequest): Plan {
  const { views, query, vector, center, recipe, options } = request;
  if (query.length > LONGEST_QUERY) {
    throw new ErstwhileError(
      "LIMIT_EXCEEDED",
      `The query has ${query.length} characters; the limit is ${LONGEST_QUERY}.`,
    );
  }
  checkGroupCount(views.length);
  if (vector && (vector.length > MOST_DIMENSIONS || !vector.every(Number.isFinite) || !vector.some(Boolean))) {
    throw badInput(`"vector" must have up to ${MOST_DIMENSIONS} finite numbers, not all zero.`);
  }
  const [usual, usualRanker] = RECIPES[recipe ?? "BALANCED"];
  const methods = new Set(options?.methods ?? usual);
  if (!methods.has("KEYWORD") && !methods.has("VECTOR")) {
    throw badInput(`"methods" needs KEYWORD or VECTOR, since GRAPH starts from what they find.`);
  }
  const ranker = options?.ranker ?? usualRanker;
  if (ranker === "DISTANCE" && center == null) throw badInput(`The ranker DISTANCE needs "center", an entity's id.`);
  return {
    request,
    terms: queryTerms(query),
    first: bounded("first", request.first ?? 10, 0, 500),
    methods,
    ranker,
    diversity: between("diversity", options?.diversity ?? 0.3, 0, 1),
    minSimilarity: between("minSimilarity", options?.minSimilarity ?? 0.15, -1, 1),
    minScore: options?.minScore ?? Number.NEGATIVE_INFINITY,
  };
}

export function checkGroupCount(count: number): void {
  bounded("the number of groups", count, 1, MOST_GROUPS);
}

function between(name: string, value: number, least: number, most: number): number {
  if (value >= least && value <= most) return value;
  throw badInput(`"${name}" is ${value}, but must be from ${least} to ${most}.`);
}
