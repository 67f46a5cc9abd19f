import { Clusters } from "../identity/clusters.ts";
import { regroup } from "../identity/regroup.ts";
import { idsUnder, positionOf } from "../ids.ts";
import { refold } from "../refold/refold.ts";
import type { ClaimRow, MentionRow } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";
import type { Draft } from "./draft.ts";
import type { Workshop } from "./ledger.ts";

/** What an episode has added to the ledger, with every version of its mentions. */
export interface EpisodeRecord {
  readonly mentions: readonly MentionRow[];
  readonly claims: readonly ClaimRow[];
}

export async function recordOf(episode: string, draft: Draft): Promise<EpisodeRecord> {
  const query = { index: "key", where: { id: idsUnder(episode) } } as const;
  const [mentions, claims] = await Promise.all([draft.find("mentions", query), draft.find("claims", query)]);
  return { mentions, claims };
}

/** The first position that none of its mentions and claims has. */
export function nextPosition({ mentions, claims }: EpisodeRecord): number {
  return [...mentions, ...claims].reduce((next, { id }) => Math.max(next, positionOf(id) + 1), 0);
}

/**
 * Takes an episode's mentions and claims out of the graph, or only those that it had `earlier`. Entities that nothing
 * else mentions go, and automatic merges that rested on it are made again from what is left.
 */
export async function unrecord(episode: string, workshop: Workshop, earlier?: EpisodeRecord): Promise<void> {
  const { draft } = workshop;
  await draft.flush();
  const all = await recordOf(episode, draft);
  const end = nextPosition(earlier ?? all);
  const mentions = all.mentions.filter(({ id, recordedTo }) => recordedTo === FOREVER && positionOf(id) < end);
  const claims = all.claims.filter(({ id, retractedAt }) => retractedAt === null && positionOf(id) < end);

  await refold({ removed: claims.filter(({ statement }) => statement !== null) }, workshop);
  for (const claim of claims) draft.update("claims", { ...claim, retractedAt: draft.recordedAt, statement: null });
  for (const mention of mentions) draft.close("mentions", mention);
  await draft.flush();

  const clusters = await Clusters.load(
    mentions.map(({ entity }) => entity),
    workshop,
  );
  for (const mention of mentions) clusters.forget(mention);
  await regroup(clusters, workshop);
}
