import { badInput } from "../../errors.ts";
import { decodeVector } from "../embedding/vector.ts";
import { Best, type Scored } from "./best.ts";
import type { Pool } from "./pool.ts";

/** The `depth` documents nearest the query, and its cosines with `others`. */
export async function nearest(
  pool: Pool,
  query: Float32Array,
  depth: number,
  others: readonly number[] = [],
): Promise<{ best: Scored[]; cosines: Map<number, number> }> {
  const { shelf } = pool;
  const { vectors } = shelf;
  if (vectors.dimensions !== 0 && query.length !== vectors.dimensions) {
    throw badInput(`The query's vector has ${query.length} dimensions, but the embedder's have ${vectors.dimensions}.`);
  }
  const best = new Best(shelf, depth);
  const cosines = new Map<number, number>();
  const shortlist = vectors.shortlist(query, pool.allowed, depth);
  const stored = await storedVectors(
    pool,
    [...shortlist, ...others].filter((doc) => vectors.isStoredOnly(doc)),
  );
  for (const doc of shortlist) {
    const cosine = vectors.similarity(query, doc, stored.get(doc));
    if (cosine !== undefined) best.offer(doc, cosine);
  }
  for (const doc of others) {
    const cosine = vectors.similarity(query, doc, stored.get(doc));
    if (cosine !== undefined) cosines.set(doc, cosine);
  }
  return { best: best.sorted(), cosines };
}

/** The vectors of those documents that have one. */
export async function vectorsOf(pool: Pool, docs: readonly number[]): Promise<Map<number, Int8Array>> {
  const { vectors } = pool.shelf;
  const found = await storedVectors(
    pool,
    docs.filter((doc) => vectors.isStoredOnly(doc)),
  );
  for (const doc of docs) {
    const held = vectors.get(doc);
    if (held) found.set(doc, held);
  }
  return found;
}

async function storedVectors({ kind, source, shelf }: Pool, docs: readonly number[]): Promise<Map<number, Int8Array>> {
  const found = new Map<number, Int8Array>();
  if (docs.length === 0) return found;
  const owner = { in: [...new Set(docs.map((doc) => shelf.owner(doc)))] };
  const rows = await source.find("embeddings", { index: "key", where: { kind, owner, model: shelf.model } });
  const byDigest = new Map(rows.map(({ digest, vector }) => [digest, vector]));
  for (const doc of docs) {
    const vector = byDigest.get(shelf.digests.get(doc));
    if (vector) found.set(doc, decodeVector(vector));
  }
  return found;
}
