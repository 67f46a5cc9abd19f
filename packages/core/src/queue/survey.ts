import { status } from "../graph/episodes.ts";
import type { Parts } from "../parts.ts";
import type { Query } from "../store/query.ts";
import type { EpisodeStatus } from "../store/rows.ts";
import type { Reader } from "../store/store.ts";

/** The queues of all groups together. It names none of them. */
export interface QueueSurvey {
  groups: number;
  pending: number;
  failed: number;
  awaitingModel: number;
  /** The groups in which an episode has long been waiting, and none has ended meanwhile. */
  stuckGroups: number;
}

const STUCK_MS = 5 * 60_000;

/** It goes by the store alone, so it sees the work of other processes too. */
export async function surveyQueues({ store, model, now }: Parts, signal: AbortSignal): Promise<QueueSurvey> {
  const groups = await store.groups();
  const survey: QueueSurvey = { groups: groups.length, pending: 0, failed: 0, awaitingModel: 0, stuckGroups: 0 };
  const waiting: EpisodeStatus[] = model ? ["QUEUED", "PROCESSING", "AWAITING_MODEL"] : ["QUEUED", "PROCESSING"];
  for (const group of groups) {
    signal.throwIfAborted();
    const reader = store.read(group);
    const { pendingEpisodes, failedEpisodes, episodesAwaitingModel } = await status(reader);
    const pending = pendingEpisodes + (model ? episodesAwaitingModel : 0);
    survey.pending += pending;
    survey.failed += failedEpisodes;
    if (!model) survey.awaitingModel += episodesAwaitingModel;
    if (pending > 0 && (await isStuck(reader, waiting, now() - STUCK_MS))) survey.stuckGroups++;
  }
  return survey;
}

async function isStuck(reader: Reader, waiting: readonly EpisodeStatus[], since: number): Promise<boolean> {
  const lately = { changedAt: { gt: since } };
  const overdue: Query<"episodes"> = {
    index: "byStatus",
    where: { status: { in: waiting } },
    filter: { all: [{ where: { recordedAt: { lte: since } } }, { not: { where: lately } }] },
    limit: 1,
  };
  const filter = { where: { status: { in: ["DONE", "FAILED"] } } } as const;
  const [waited, ended] = await reader.count("episodes", [
    overdue,
    { index: "byChange", where: lately, filter, limit: 1 },
  ]);
  return Boolean(waited) && !ended;
}
