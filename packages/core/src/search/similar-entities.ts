import type { View } from "../graph/view.ts";
import { unit } from "./embedding/vector.ts";
import { openPool } from "./group-search.ts";
import { entities } from "./kinds/entities.ts";
import type { Library } from "./library.ts";
import { nearest, vectorsOf } from "./rank/nearest.ts";

/** An entity has several documents, so more of them are needed than entities. */
const DOCUMENTS_AN_ENTITY = 4;

export interface SimilarEntity {
  readonly id: string;
  readonly cosine: number;
}

/** For each entity, the `first` others whose texts lie nearest its name. None while it has no vector. */
export async function similarEntities(
  library: Library,
  view: View,
  ids: readonly string[],
  first: number,
): Promise<SimilarEntity[][]> {
  const pool = await openPool(library, entities, view, { views: [view], query: "" });
  const { shelf, eligible } = pool;
  const names = ids.map((id) => shelf.docsOf(id).find((doc) => eligible.mask[doc] && shelf.parts.get(doc) === 0) ?? -1);
  const vectors = await vectorsOf(pool, names);
  const lists: SimilarEntity[][] = [];
  for (const [at, doc] of names.entries()) {
    const vector = vectors.get(doc);
    const { best = [] } = vector ? await nearest(pool, unit(vector), (first + 1) * DOCUMENTS_AN_ENTITY) : {};
    const seen = new Set([ids[at]]);
    const similar = best.map(({ doc, score }) => ({ id: shelf.owner(doc), cosine: score }));
    lists.push(similar.filter(({ id }) => seen.size < seen.add(id).size).slice(0, first));
  }
  return lists;
}
