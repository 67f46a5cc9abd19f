import type { Workshop } from "../ledger/ledger.ts";
import { keepThreadsInStep } from "../threads/keep-in-step.ts";

/** Keeps the rows that are made from episodes' text from outliving it. */
export async function followEpisodes({ draft }: Workshop): Promise<void> {
  const changes = [...draft.changes("episodes")];
  const erased = changes.flatMap(([change, episode]) => (change === "remove" ? [episode] : []));
  const added = changes.flatMap(([change, episode]) => (change === "insert" ? [episode] : []));
  const retracted = changes.flatMap(([, episode]) => (episode.retractedAt === draft.recordedAt ? [episode] : []));
  if (erased.length > 0) {
    await draft.flush();
    const where = { episode: { in: erased.map(({ id }) => id) } };
    for (const row of await draft.find("extractions", { index: "key", where })) draft.remove("extractions", row);
  }
  await keepThreadsInStep({ added, retracted, erased }, draft);
}
