import { setTimeout } from "node:timers/promises";
import type { Engine } from "../../packages/core/src/index.ts";

/** Waits until every text of the group has its vector. */
export async function embedded(engine: Engine, group: string): Promise<void> {
  for (;;) {
    const { pendingEmbeddings, embedder } = await engine.search.status(group);
    if (embedder.state === "FAILED") throw new Error(embedder.notice ?? "");
    if (pendingEmbeddings === 0) return;
    await setTimeout(200);
  }
}
