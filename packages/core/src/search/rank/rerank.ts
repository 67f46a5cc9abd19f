// Rankers that reorder the best candidates, once those have been read.
import { believed } from "../../graph/recorded-time.ts";
import { cosine, scaleOf, unit } from "../embedding/vector.ts";
import { queryTerms } from "../text/terms.ts";
import { type Candidate, credit } from "./candidates.ts";
import { vectorsOf } from "./nearest.ts";
import type { Pool } from "./pool.ts";
import { WEIGHTS } from "./weights.ts";

const MOST_MENTIONS = 1000;

/** A fact's citations, or an entity's mentions. */
export async function weighMentions(
  { kind, shelf, source, view }: Pool,
  candidates: readonly Candidate[],
): Promise<void> {
  if (kind !== "facts" && kind !== "entities") return;
  const [known, limit] = [believed(view), MOST_MENTIONS];
  await Promise.all(
    candidates.map(async (candidate) => {
      const id = shelf.owner(candidate.doc);
      const count = await (kind === "facts"
        ? source.count("evidence", { index: "key", where: { fact: id, ...known }, limit })
        : source.count("mentions", { index: "byEntity", where: { entity: id, ...known }, limit }));
      credit(candidate, "MENTIONS", count, candidate.score * WEIGHTS.mentions * Math.log2(Math.max(1, count)));
    }),
  );
}

/** Maximal marginal relevance: each of the first hits loses by its likeness to the most similar one above it. */
export async function diversify(
  pool: Pool,
  candidates: readonly Candidate[],
  texts: readonly string[],
  first: number,
  diversity: number,
): Promise<void> {
  const vectors = await vectorsOf(
    pool,
    candidates.map(({ doc }) => doc),
  );
  const best = Math.max(...candidates.map(({ score }) => score));
  const left = candidates.map((candidate, at) => {
    const vector = vectors.get(candidate.doc);
    return {
      candidate,
      vector,
      scale: vector ? scaleOf(vector) : 0,
      terms: new Set(queryTerms(texts[at] ?? "")),
      likeness: 0,
    };
  });
  type Item = (typeof left)[number];
  const loss = ({ candidate, likeness }: Item): number => diversity * (candidate.score + likeness * best);
  const worth = (item: Item): number => item.candidate.score - loss(item);
  for (let taken = 0; left.length > 0; taken++) {
    const next = left.reduce((a, b) => (worth(b) > worth(a) ? b : a));
    left.splice(left.indexOf(next), 1);
    credit(next.candidate, "REDUNDANCY", next.likeness, -loss(next));
    if (taken >= first) continue;
    const direction = next.vector && unit(next.vector);
    for (const item of left) {
      const likeness =
        direction && item.vector ? cosine(direction, item.vector, item.scale) : jaccard(next.terms, item.terms);
      item.likeness = Math.max(item.likeness, likeness);
    }
  }
}

/** The cross-encoder's score takes the place of the others. */
export function replaceScores(candidates: readonly Candidate[], scores: readonly number[]): void {
  candidates.forEach((candidate, at) => {
    const score = scores[at] ?? 0;
    const earlier = candidate.signals.splice(0).map((signal) => ({ ...signal, contribution: 0 }));
    candidate.signals.push(...earlier, { kind: "CROSS_ENCODER", value: score, contribution: score });
    candidate.score = score;
  });
}

function jaccard(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const shared = [...a].filter((term) => b.has(term)).length;
  return shared / (a.size + b.size - shared || 1);
}
