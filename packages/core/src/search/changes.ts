import type { BatchingReader } from "../store/batching-reader.ts";
import type { EmbeddingProgressRow, SearchChangeRow } from "../store/tables/search.ts";

/** What was committed after `commit`. Undefined if the group no longer has that commit: it was erased or replaced. */
export async function changesSince(
  reader: BatchingReader,
  commit: number,
  upTo?: number,
): Promise<SearchChangeRow[] | undefined> {
  const [kept, changes] = await Promise.all([
    reader.count("commits", { index: "key", where: { recordedAt: commit } }),
    reader.find("searchChanges", { index: "key", where: { recordedAt: { gt: commit, lte: upTo } } }),
  ]);
  return kept > 0 ? changes : undefined;
}

export async function progressOf(reader: BatchingReader): Promise<EmbeddingProgressRow | undefined> {
  return (await reader.find("embeddingProgress", { index: "key", where: { id: 0 } }))[0];
}
