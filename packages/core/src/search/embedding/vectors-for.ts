import type { Source } from "../../graph/source.ts";
import type { EmbeddingRow } from "../../store/tables/search.ts";
import type { Indexed } from "../kinds/kind.ts";
import { digestOf } from "../shelf/document.ts";
import type { Shelf } from "../shelf/shelf.ts";
import type { Embedder } from "./embedder.ts";
import { encodeVector } from "./vector.ts";

export type NewVector = Omit<EmbeddingRow, "model" | "batch">;

/** Shelves hold no text, so it is read again. The model sees only texts that the group has no vector for. */
export async function vectorsFor(
  source: Source,
  kind: Indexed,
  shelf: Shelf,
  docs: readonly number[],
  embedder: Embedder,
): Promise<NewVector[]> {
  const wanted = new Set(docs.map((doc) => `${shelf.digests.get(doc)} ${shelf.owner(doc)}`));
  const documents = await kind.of(source, [...new Set(docs.map((doc) => shelf.owner(doc)))]);
  const found = documents.flatMap(({ owner, meaning }) => {
    const digest = meaning === null ? 0 : digestOf(meaning);
    return meaning !== null && wanted.delete(`${digest} ${owner}`) ? [{ owner, digest, meaning }] : [];
  });

  const texts = new Map(found.map(({ digest, meaning }) => [digest, meaning]));
  const { id: model, batch } = embedder.model;
  const stored = await Promise.all(
    [...texts.keys()].map((digest) =>
      source.find("embeddings", { index: "byDigest", where: { digest, model }, limit: 1 }),
    ),
  );
  const vectors = new Map(stored.flat().map(({ digest, vector }) => [digest, vector]));
  const missing = [...texts].filter(([digest]) => !vectors.has(digest));
  for (let start = 0; start < missing.length; start += batch) {
    const some = missing.slice(start, start + batch);
    const embedded = await embedAll(
      embedder,
      some.map(([, text]) => text),
      shelf.vectors.dimensions,
    );
    for (const [at, [digest]] of some.entries()) vectors.set(digest, encodeVector(embedded[at] ?? []));
  }
  return found.map(({ owner, digest }) => ({ kind: kind.name, owner, digest, vector: vectors.get(digest) ?? "" }));
}

/** Halves what the model refuses, so that no one text holds up the rest. */
async function embedAll(
  embedder: Embedder,
  texts: readonly string[],
  dimensions: number,
): Promise<ArrayLike<number>[]> {
  try {
    return await embedder.embed(texts, dimensions);
  } catch (error) {
    const [only = ""] = texts;
    if (!embedder.isAboutInput(error) || (texts.length === 1 && only.length < 2)) throw error;
    if (texts.length === 1) return embedAll(embedder, [only.slice(0, only.length / 2)], dimensions);
    const half = Math.ceil(texts.length / 2);
    const first = await embedAll(embedder, texts.slice(0, half), dimensions);
    return [...first, ...(await embedAll(embedder, texts.slice(half), dimensions))];
  }
}
