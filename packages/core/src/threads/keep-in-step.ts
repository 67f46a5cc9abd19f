import type { Draft } from "../ledger/draft.ts";
import type { EpisodeRow, ThreadSummaryRow } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";

type EpisodeChanges = Readonly<Record<"added" | "retracted" | "erased", readonly EpisodeRow[]>>;

/** A thread exists while it has an episode, and a summary stands only while all that it was made from does. */
export async function keepThreadsInStep({ added, retracted, erased }: EpisodeChanges, draft: Draft): Promise<void> {
  const names = new Set([...added, ...retracted, ...erased].flatMap(({ thread }) => thread ?? []));
  if (names.size === 0) return;
  await draft.flush();
  const keep = async (name: string): Promise<void> => {
    const its = (episodes: readonly EpisodeRow[]): EpisodeRow[] => episodes.filter(({ thread }) => thread === name);
    const [itsRetracted, itsErased] = [its(retracted), its(erased)];
    const [[thread], summaries, episodes] = await Promise.all([
      draft.find("threads", { index: "key", where: { name } }),
      itsRetracted.length + itsErased.length > 0
        ? draft.find("threadSummaries", { index: "key", where: { thread: name } })
        : [],
      itsErased.length > 0 ? draft.count("episodes", { index: "byThread", where: { thread: name }, limit: 1 }) : 1,
    ]);
    if (!thread && episodes > 0) draft.insert("threads", { name, recordedAt: draft.recordedAt });
    if (thread && episodes === 0) draft.remove("threads", thread);
    for (const summary of summaries) {
      if (covers(summary, itsErased)) draft.remove("threadSummaries", summary);
      else if (summary.recordedTo === FOREVER && covers(summary, itsRetracted)) draft.close("threadSummaries", summary);
    }
  };
  await Promise.all([...names].map(keep));
}

function covers({ knownAt, throughTime }: ThreadSummaryRow, episodes: readonly EpisodeRow[]): boolean {
  return episodes.some(({ recordedAt, referenceTime }) => recordedAt <= knownAt && referenceTime <= throughTime);
}
