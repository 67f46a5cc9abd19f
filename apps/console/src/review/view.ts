import {
  type inferParserType,
  parseAsString,
  parseAsStringLiteral,
  type UseQueryStatesReturn,
  useQueryStates,
} from "nuqs";
import type { DecisionWhere } from "../api/generated.ts";
import { keysOf } from "../ui/split.tsx";
import { FLAGS, KINDS, RULES, STATUSES } from "./wording.ts";

export const BANDS = {
  high: { label: "Score of 80% or more", minScore: 0.8 },
  middle: { label: "Score of 60% to 80%", minScore: 0.6, maxScore: 0.8 },
  low: { label: "Score of 60% or less", maxScore: 0.6 },
} as const;

const parameters = {
  tab: parseAsStringLiteral(["queue", "log", "bulk"]).withDefault("queue"),
  decision: parseAsString,
  kind: parseAsStringLiteral(keysOf(KINDS)),
  rule: parseAsStringLiteral(keysOf(RULES)),
  flag: parseAsStringLiteral(keysOf(FLAGS)),
  status: parseAsStringLiteral(keysOf(STATUSES)),
  score: parseAsStringLiteral(keysOf(BANDS)),
  source: parseAsString,
  episode: parseAsString,
  batch: parseAsString,
};

export type ReviewView = inferParserType<typeof parameters>;

export const NO_FILTERS = {
  kind: null,
  rule: null,
  flag: null,
  status: null,
  score: null,
  source: null,
  episode: null,
  batch: null,
} as const;

export function useReviewView(): UseQueryStatesReturn<typeof parameters> {
  return useQueryStates(parameters);
}

export function whereOf({ kind, rule, flag, status, source, episode, batch, score }: ReviewView): DecisionWhere {
  const { label: _, ...bounds } = score ? BANDS[score] : { label: "" };
  const filters = Object.entries({ kind, rule, flag, status, source, episode, batch, ...bounds });
  return Object.fromEntries(filters.filter(([, value]) => value !== null));
}
