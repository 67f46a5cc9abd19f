import {
  parseAsNumberLiteral,
  parseAsString,
  parseAsStringLiteral,
  type UseQueryStatesReturn,
  useQueryStates,
} from "nuqs";
import type { AgentContextQueryVariables, SearchRecipe, Validity } from "../api/generated.ts";
import { SOURCES } from "../episodes/wording.ts";
import { useScope } from "../shell/scope.ts";
import { keysOf } from "../ui/split.tsx";

export const RECIPES: Readonly<Record<SearchRecipe, string>> = {
  BALANCED: "Words and meaning",
  KEYWORD: "Words alone",
  SEMANTIC: "Meaning alone",
  EXPLORE: "With graph neighbours",
  DIVERSE: "Fewer repeats",
  POPULAR: "Often mentioned first",
  PRECISE: "Reranked by a model",
};

export const VALIDITIES: Readonly<Record<Validity, string>> = {
  VALID: "Facts that hold",
  ALL: "Facts of all times",
  ENDED: "Ended facts",
  UPCOMING: "Upcoming facts",
};

export const KINDS = {
  facts: "Facts",
  entities: "Entities",
  episodes: "Episodes",
  communities: "Communities",
} as const;

export const BUDGETS = [250, 500, 1500, 4000, 8000] as const;

const parameters = {
  q: parseAsString.withDefault(""),
  show: parseAsStringLiteral(keysOf(KINDS)),
  recipe: parseAsStringLiteral(keysOf(RECIPES)).withDefault("BALANCED"),
  validity: parseAsStringLiteral(keysOf(VALIDITIES)).withDefault("VALID"),
  relation: parseAsString,
  type: parseAsString,
  source: parseAsStringLiteral(keysOf(SOURCES)),
  near: parseAsString,
  tokens: parseAsNumberLiteral(BUDGETS).withDefault(1500),
};

export function useSearchView(): UseQueryStatesReturn<typeof parameters> {
  return useQueryStates(parameters);
}

/** What the results and the context block are both asked with. */
export function useSearchRequest(): Omit<AgentContextQueryVariables, "maxTokens"> {
  const [{ q, recipe, validity, relation, type, source, near }] = useSearchView();
  const where = {
    ...(relation && { facts: { relation: { eq: relation } } }),
    ...(type && { entities: { type: { eq: type } } }),
    ...(source && { episodes: { source: [source] } }),
  };
  return { ...useScope(), query: q.trim(), recipe, validity, where, center: near };
}
