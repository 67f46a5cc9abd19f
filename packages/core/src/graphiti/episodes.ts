// The episodes that a migration stores: Graphiti's, and its own for what Graphiti holds outside any.
import type { Attributes } from "@erstwhile/ontology";
import { LONGEST } from "../ingest/text.ts";
import type { Draft } from "../ledger/draft.ts";
import { addEpisodeRow, envelopeOf } from "../ledger/episodes.ts";
import type { EpisodeRow, EpisodeSource } from "../store/rows.ts";
import { IN_ORDER } from "../threads/coverage.ts";
import { instant } from "../time/moment.ts";
import { fitText } from "./fit.ts";
import type { Episode } from "./items.ts";
import type { SagaOutline } from "./outline.ts";
import type { Findings } from "./report.ts";

const SOURCES = new Map<unknown, EpisodeSource>([
  ["message", "MESSAGE"],
  ["json", "JSON"],
  ["fact_triple", "FACTS"],
]);

export function storeEpisode(episode: Episode, properties: Attributes, draft: Draft, findings: Findings): EpisodeRow {
  const { uuid, thread, stated } = episode;
  const { name, source, source_description: description, content: given, ...rest } = properties;
  const text = (value: unknown, longest: number): string | null =>
    String(value ?? "").trim() === "" ? null : fitText(String(value), longest, uuid, findings);
  const content = text(given, LONGEST.content);
  if (content === null) findings.changed("Episodes whose text Graphiti did not keep", uuid);
  const fits = JSON.stringify(rest).length <= LONGEST.metadata;
  if (!fits) findings.setAside("Further properties of an episode, too large for its metadata", uuid);
  const details = { name: text(name, LONGEST.name), sourceDescription: text(description, LONGEST.sentence), thread };
  const envelope = envelopeOf({ key: uuid, ...details, metadata: fits ? rest : {} }, content);
  return addEpisodeRow(
    { ...envelope, referenceTime: instant(stated) },
    {
      source: (content !== null && SOURCES.get(source)) || "TEXT",
      content: content ?? "[Graphiti did not keep this text.]",
      status: "DONE",
    },
    draft,
  );
}

export function storeOwnEpisode(name: string, lines: readonly string[], stated: number, draft: Draft): EpisodeRow {
  const envelope = envelopeOf({ name, sourceDescription: "Migrated from Graphiti" }, null);
  const content = fitText(lines.join("\n"), Number.POSITIVE_INFINITY, "");
  return addEpisodeRow(
    { ...envelope, referenceTime: instant(stated) },
    { source: "FACTS", content, status: "DONE" },
    draft,
  );
}

export async function storeSummary(
  { name: thread, summary, summarizedAt, uuid }: SagaOutline,
  draft: Draft,
): Promise<void> {
  if (summary.trim() === "") return;
  const latest = (knownAt: number): Promise<EpisodeRow[]> =>
    draft.find("episodes", {
      index: "byThread",
      where: { thread, recordedAt: { lte: knownAt } },
      order: { by: IN_ORDER, descending: true },
      limit: 1,
    });
  // Without a watermark that fits, it may be of any of them, and has to go if any is erased.
  for (const knownAt of [summarizedAt ?? draft.recordedAt, draft.recordedAt]) {
    const [through] = await latest(knownAt);
    if (!through) continue;
    const covered = { knownAt, throughTime: through.referenceTime, throughEpisode: through.id };
    const text = fitText(summary, Number.POSITIVE_INFINITY, uuid);
    return draft.insert("threadSummaries", { thread, text, ...covered, ...draft.recorded });
  }
}
