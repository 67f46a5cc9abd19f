import { batchingReader } from "../../store/batching-reader.ts";
import type { Store } from "../../store/store.ts";
import { changesSince, progressOf } from "../changes.ts";
import type { NewVector } from "./vectors-for.ts";

interface Round {
  readonly model: string;
  /** The texts were read after this commit. */
  readonly commit: number;
  /** All of one kind. */
  readonly rows: readonly NewVector[];
  /** Whether every text up to `commit` has its vector. */
  readonly done: boolean;
}

/** Stores vectors in place of any other model's. It is no commit, since the graph does not change. */
export function saveVectors(store: Store, group: string, { model, commit, rows, done }: Round): Promise<void> {
  return store.write(group, async (transaction) => {
    const reader = batchingReader(transaction);
    const owner = { in: [...new Set(rows.map((row) => row.owner))] };
    const [changes, before, stored] = await Promise.all([
      changesSince(reader, commit),
      progressOf(reader),
      rows[0] ? reader.find("embeddings", { index: "key", where: { kind: rows[0].kind, owner } }) : [],
    ]);
    // A text that was erased while the model read it must not come back as a vector.
    if (!changes || changes.some(({ erases }) => erases)) return;
    const batch = (before?.batch ?? 0) + Number(rows.length > 0);
    const progress = [{ id: 0, batch, model, doneAt: done ? commit : null } as const];
    const keys = new Set(rows.map(({ digest, owner }) => `${digest} ${owner}`));
    await transaction.apply({
      remove: {
        embeddings: stored.filter(({ digest, owner }) => keys.has(`${digest} ${owner}`)),
        embeddingProgress: before ? [before] : [],
      },
      insert: { embeddings: rows.map((row) => ({ ...row, model, batch })), embeddingProgress: progress },
    });
  });
}
