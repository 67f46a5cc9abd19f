import type { Plan } from "../plan.ts";
import { Best, type Scored } from "./best.ts";
import { Candidates } from "./candidates.ts";
import { nearest } from "./nearest.ts";
import type { Pool } from "./pool.ts";
import { WEIGHTS } from "./weights.ts";

/** Each method offers at least this many, so that scores are the same for any usual number of hits. */
export const LEAST_DEPTH = 100;
const RRF_OFFSET = 60;

export interface Retrieved {
  readonly candidates: Candidates;
  /** Whether a greater depth could find more. */
  readonly cut: boolean;
}

/** The best `depth` documents by each method, with their scores fused. `also` adds the best of a part of the pool. */
export async function retrieve(
  pool: Pool,
  plan: Plan,
  query: Float32Array | undefined,
  depth: number,
  also?: Pool,
): Promise<Retrieved> {
  const { shelf, eligible } = pool;
  const pools = also ? [pool, also] : [pool];
  const [inPool, inPart] = [new Best(shelf, depth), new Best(shelf, depth)];
  const [mask, partMask] = [pool.allowed.mask, also?.allowed.mask];
  const whole = shelf.postings.score(plan.methods.has("KEYWORD") ? plan.terms : [], eligible, (doc, score) => {
    if (mask[doc]) inPool.offer(doc, score);
    if (partMask?.[doc]) inPart.offer(doc, score);
  });
  const byKeyword = merged([inPool.sorted(), inPart.sorted()]);
  const matches = byKeyword.map(({ doc }) => doc);
  const near = query
    ? await Promise.all(pools.map((each) => nearest(each, query, depth, each === pool ? matches : [])))
    : [];
  const [{ best = [], cosines = undefined } = {}] = near;
  const ofMatches = matches.map((doc) => ({ doc, score: cosines?.get(doc) ?? Number.NEGATIVE_INFINITY }));
  const byVector = merged([...near.map((each) => each.best), ofMatches]).filter(
    ({ score }) => score >= plan.minSimilarity,
  );

  const candidates = new Candidates(shelf);
  const fuse = (kind: "KEYWORD" | "VECTOR", list: readonly Scored[], share: (score: number) => number): void => {
    list.forEach(({ doc, score }, rank) => {
      candidates.add(doc, kind, score, plan.ranker === "RRF" ? RRF_OFFSET / 2 / (RRF_OFFSET + rank) : share(score));
    });
  };
  // Between the best match and a match of every term: a weak best match must not outweigh a good vector.
  const scale = Math.sqrt((byKeyword[0]?.score ?? 1) * whole);
  fuse("KEYWORD", byKeyword, (score) => (WEIGHTS.keyword * score) / scale);
  // Each model has its own cosine for texts that are barely related.
  const floor = Math.min(best[depth - 1]?.score ?? 0, 0.99);
  const aboveFloor = (cosine: number): number => Math.max(0, cosine - floor) / (1 - floor);
  // Those below the floor still keep their order.
  fuse("VECTOR", byVector, (cosine) => WEIGHTS.vector * aboveFloor(cosine) + cosine * 1e-9);
  return { candidates, cut: byKeyword.length >= depth || byVector.length >= depth };
}

function merged(lists: readonly (readonly Scored[])[]): Scored[] {
  return [...new Map(lists.flat().map((each) => [each.doc, each])).values()].sort((a, b) => b.score - a.score);
}
