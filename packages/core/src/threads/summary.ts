import type { ById } from "../graph/requests.ts";
import type { Source } from "../graph/source.ts";
import type { EpisodeRow } from "../store/rows.ts";
import { backfills, following, IN_ORDER, summariesOf } from "./coverage.ts";
import { excerptOf } from "./excerpt.ts";

const EXCERPTS = 8;
const EXCERPT_LENGTH = 200;

/** The model's summary, if there is one, then lines from the first and the latest episodes that it leaves out. */
export async function summaryOf(source: Source, { view, id: thread }: ById): Promise<string | null> {
  const [summary] = await source.find("threadSummaries", summariesOf(thread, view, 1));
  const later = following(thread, summary, view);
  const order = { by: IN_ORDER, descending: true };
  const [earlier, latest] = await Promise.all([
    summary
      ? source.find("episodes", { ...backfills(summary, view), order, limit: EXCERPTS / 2 })
      : source.find("episodes", { ...later, order: { by: IN_ORDER }, limit: 1 }),
    source.find("episodes", { ...later, order, limit: EXCERPTS + 1 }),
  ]);
  const before = earlier.filter(({ id }) => !latest.slice(0, EXCERPTS).some((episode) => episode.id === id));
  const lines = (episodes: readonly EpisodeRow[]): string[] =>
    episodes.toReversed().map((episode) => excerptOf(episode, EXCERPT_LENGTH));
  const kept = latest.slice(0, EXCERPTS - before.length);
  const gap = latest.length > kept.length ? ["…"] : [];
  return [...(summary ? [summary.text] : []), ...lines(before), ...gap, ...lines(kept)].join("\n") || null;
}

/** How many episodes the model's summary leaves out. */
export async function unsummarized(source: Source, { view, id: thread }: ById): Promise<number> {
  const [summary] = await source.find("threadSummaries", summariesOf(thread, view, 1));
  const [later, earlier] = await Promise.all([
    source.count("episodes", following(thread, summary, view)),
    summary ? source.count("episodes", backfills(summary, view)) : 0,
  ]);
  return later + earlier;
}
