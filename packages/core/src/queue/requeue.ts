// Puts episodes back in the queue, at a caller's request.
import { ErstwhileError, quoted } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import { AT_ONCE } from "../ledger/episodes.ts";
import type { Parts } from "../parts.ts";
import type { EpisodeRow } from "../store/rows.ts";
import { checkBatchSize, MOST_EPISODES } from "./add-episodes.ts";

export interface EpisodeIds {
  readonly group: string;
  readonly ids: readonly string[];
}

export function noSuchEpisode(id: string): ErstwhileError {
  return new ErstwhileError("NOT_FOUND", `This group has no episode ${quoted(id)}.`);
}

/** All or none. An episode that is in the queue already stays as it is, so that the request can be repeated. */
export async function requeue({ group, ids }: EpisodeIds, doneToo: boolean, parts: Parts): Promise<EpisodeRow[]> {
  checkBatchSize(ids.length);
  const find = async (id: string, draft: Draft): Promise<EpisodeRow> => {
    const [episode] = await draft.find("episodes", { index: "key", where: { id } });
    if (!episode) throw noSuchEpisode(id);
    const refusal = refusalOf(episode, doneToo);
    if (refusal) throw new ErstwhileError("CONFLICT", `The episode ${quoted(id)} ${refusal}`);
    return episode;
  };
  return queueAgain(group, parts, (draft) => Promise.all([...new Set(ids)].map((id) => find(id, draft))));
}

/** Queues every episode that has failed by now, and counts them. */
export async function requeueFailed(group: string, parts: Parts): Promise<number> {
  // One that fails again meanwhile is left, or this might never end.
  const { knownAt } = await parts.graph.view({ group });
  const where = { status: "FAILED", changedAt: { lte: knownAt } } as const;
  for (let count = 0; ; ) {
    const { length } = await queueAgain(group, parts, (draft) =>
      draft.find("episodes", { index: "byStatus", where, limit: MOST_EPISODES }),
    );
    count += length;
    if (length < MOST_EPISODES) return count;
  }
}

function refusalOf({ source, status }: EpisodeRow, doneToo: boolean): string | null {
  if (source === "FACTS") return "holds typed facts, which no model reads.";
  if (status === "RETRACTED") return "has been retracted.";
  return status === "DONE" && !doneToo ? "is done. To have it read again, use reextractEpisodes." : null;
}

function queueAgain(group: string, parts: Parts, find: (draft: Draft) => Promise<EpisodeRow[]>): Promise<EpisodeRow[]> {
  const status = parts.model ? "QUEUED" : "AWAITING_MODEL";
  return parts.ledger.write(group, async ({ draft }) => {
    const ids: string[] = [];
    const result = (await find(draft)).map((episode) => {
      if (episode.dueAt !== null) return episode;
      const changedAt = draft.recordedAt;
      const queued: EpisodeRow = { ...episode, status, error: null, changedAt, dueAt: AT_ONCE, attempts: 0 };
      draft.update("episodes", queued);
      ids.push(episode.id);
      return queued;
    });
    return { result, commit: ids.length > 0 ? { kind: "REQUEUE", about: ids.join(" ") } : undefined };
  });
}
