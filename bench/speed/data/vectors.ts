import { vectorOf } from "../../../packages/core/test/search/scripted-embedder.ts";
import { type Dataset, holds, PRESENT, pick, statementsOf } from "./data.ts";

const DIMENSIONS = 384;
/** Graphiti's cut-off, as a plain cosine. */
export const LEAST_SIMILARITY = 0.2;
export const HITS = 10;

/** The unit sum of a random vector for each word, so texts cluster by their entities and their wording. */
export function embed(text: string): Float32Array {
  const vector = new Float32Array(vectorOf(text, DIMENSIONS));
  const length = Math.sqrt(dot(vector, vector));
  for (let at = 0; at < DIMENSIONS; at++) (vector[at] as number) /= length;
  return vector;
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < DIMENSIONS; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}

/** For each of the first `count` picks, its query's best cosines among what holds in its group, by an exact scan. */
export function exactCosines(dataset: Dataset, count: number): number[][] {
  const queries = Array.from({ length: count }, (_, turn) => {
    const { n, statement } = pick(dataset, turn);
    return { first: n - (n % dataset.size), vector: embed(statement.query), best: [] as number[] };
  });
  for (const first of new Set(queries.map((query) => query.first))) {
    const asked = queries.filter((query) => query.first === first);
    for (const statement of statementsOf(dataset, first, dataset.size)) {
      if (!holds(statement, PRESENT)) continue;
      const own = embed(statement.sentence);
      for (const query of asked) {
        const cosine = dot(own, query.vector);
        if (cosine <= (query.best[HITS - 1] ?? LEAST_SIMILARITY)) continue;
        query.best = [...query.best, cosine].sort((a, b) => b - a).slice(0, HITS);
      }
    }
  }
  return queries.map(({ best }) => best);
}
