import type { RankSignalFragment } from "../api/generated.ts";
import { counted, formatCount, humanise } from "../ui/words.ts";

const WORDS: Readonly<Record<string, (value: number) => string>> = {
  KEYWORD: (value) => `words (BM25 ${value.toFixed(1)})`,
  VECTOR: (value) => `meaning (cosine ${value.toFixed(2)})`,
  GRAPH: () => "linked to a match",
  NEIGHBORS: () => "messages around it match",
  SPEAKER: () => "its speaker is named",
  LENGTH: () => "its length",
  DISTANCE: (value) => `nearness (${counted(value, "hop")})`,
  MENTIONS: (value) => `mentions (${formatCount(value)})`,
  REDUNDANCY: () => "repeats a better result",
  CROSS_ENCODER: () => "the reranking model",
};

/** What one part of a score is for. */
export function describeSignal({ kind, value }: RankSignalFragment): string {
  return WORDS[kind]?.(value) ?? humanise(kind);
}
