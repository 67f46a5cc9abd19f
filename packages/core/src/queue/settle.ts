import type { Outcome, Workshop } from "../ledger/ledger.ts";
import { record } from "../ledger/record.ts";
import { addUsage, NO_USAGE } from "../models/usage.ts";
import type { EpisodeRow } from "../store/rows.ts";
import type { Attempt } from "./episode-reader.ts";
import type { Leases } from "./leases.ts";
import { spend } from "./usage.ts";

/** A commit takes on no more episodes after this long, since the group's other writes and its leases wait for it. */
const LONGEST_MS = 250;

/**
 * Saves how some attempts ended, and returns those that are left for another commit. One whose episode has been
 * retracted, erased or taken by another process is dropped.
 */
export async function settle(
  attempts: readonly Attempt[],
  leases: Leases,
  workshop: Workshop,
): Promise<Outcome<Attempt[]>> {
  const { draft } = workshop;
  const where = { id: { in: attempts.map(({ episode }) => episode.id) } };
  const stored = new Map((await draft.find("episodes", { index: "key", where })).map((row) => [row.id, row]));
  const ended: string[] = [];
  let spent = NO_USAGE;
  const left: Attempt[] = [];
  const deadline = performance.now() + LONGEST_MS;
  for (const attempt of attempts) {
    if (ended.length > 0 && performance.now() > deadline) {
      left.push(attempt);
      continue;
    }
    const episode = stored.get(attempt.episode.id);
    if (!episode) continue;
    spent = addUsage(spent, attempt.usage);
    if (!leases.holds(episode)) continue;
    if (attempt.kind === "read") {
      const { told, model, output, setAside } = attempt;
      await record(episode, told, workshop);
      draft.insert("extractions", { episode: episode.id, recordedAt: draft.recordedAt, model, output, setAside });
      // The next episode must see this one's entities and facts.
      await draft.flush();
    }
    const change = changeOf(attempt, episode, draft.recordedAt);
    draft.update("episodes", { ...episode, ...addUsage(episode, attempt.usage), lease: null, ...change });
    if (attempt.kind !== "postponed") ended.push(episode.id);
  }
  await spend("extraction", spent, draft);
  return { result: left, commit: ended.length > 0 ? { kind: "EXTRACTION", about: ended.join(" ") } : undefined };
}

function changeOf(attempt: Attempt, { attempts, appliedAt }: EpisodeRow, changedAt: number): Partial<EpisodeRow> {
  switch (attempt.kind) {
    case "read":
      return { status: "DONE", error: null, appliedAt: appliedAt ?? changedAt, changedAt, dueAt: null };
    case "failed":
      return { status: "FAILED", error: attempt.error, changedAt, dueAt: null };
    case "postponed":
      return {
        status: "QUEUED",
        error: attempt.error,
        dueAt: attempt.retryAt,
        attempts: attempts - (attempt.counts ? 0 : 1),
      };
  }
}
