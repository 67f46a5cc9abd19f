import { present } from "../collections.ts";
import { NO_USAGE } from "../models/usage.ts";
import type { EpisodeRow, ExtractionRow } from "../store/rows.ts";
import type { Reader } from "../store/store.ts";
import { type EpisodeFilter, episodeSelections } from "./episode-filter.ts";
import { countAll, probe, scanList } from "./list.ts";
import { readPage } from "./page.ts";
import { believed } from "./recorded-time.ts";
import type { ById, PageRequest } from "./requests.ts";
import type { Episode, GroupStatus, Page } from "./results.ts";
import type { Source } from "./source.ts";
import { statedBy } from "./valid-time.ts";
import type { View } from "./view.ts";

export interface EpisodesRequest extends PageRequest {
  readonly where?: EpisodeFilter | null;
  readonly oldestFirst?: boolean | null;
}

const EACH_EPISODE = { by: ["stated", "episode"], distinct: true, descending: true } as const;

export async function byId(source: Source, { view, id }: ById): Promise<Episode | null> {
  const [row] = await source.find("episodes", { index: "key", where: { id, recordedAt: { lte: view.knownAt } } });
  return row ? episodeOf(row, view) : null;
}

export function page(source: Source, request: EpisodesRequest): Promise<Page<Episode>> {
  const descending = !request.oldestFirst;
  return readPage(request, ["episodes", request.where, descending], (view) => {
    const selections = episodeSelections(request.where ?? {}, view);
    const probes = selections.map((selection) =>
      probe(source, "episodes", { ...selection, by: ["referenceTime", "id"] }, (row) => episodeOf(row, view)),
    );
    return { parts: [probes], descending, count: () => countAll(source, "episodes", selections) };
  });
}

/** The model's latest reading of an episode by `knownAt`. */
export async function extractionOf(source: Source, { view, id }: ById): Promise<ExtractionRow | null> {
  const where = { episode: id, recordedAt: { lte: view.knownAt } };
  const order = { by: ["recordedAt"], descending: true } as const;
  const [row] = await source.find("extractions", { index: "key", where, order, limit: 1 });
  return row ?? null;
}

export function ofEntity(source: Source, request: ById & PageRequest): Promise<Page<Episode>> {
  return readPage(request, ["entity's episodes", request.id], (view) => {
    const where = { entity: request.id, stated: statedBy(view), ...believed(view) };
    return scanList(source, "mentions", { index: "byEntity", where, ...EACH_EPISODE }, citedBy(source, view));
  });
}

export function ofFact(source: Source, request: ById & PageRequest): Promise<Page<Episode>> {
  return readPage(request, ["fact's episodes", request.id], (view) => {
    const where = { fact: request.id, ...believed(view) };
    return scanList(source, "evidence", { index: "key", where, ...EACH_EPISODE }, citedBy(source, view));
  });
}

export async function status(reader: Reader): Promise<GroupStatus> {
  const statuses = [["QUEUED", "PROCESSING"], ["FAILED"], ["AWAITING_MODEL"]] as const;
  const [pendingEpisodes = 0, failedEpisodes = 0, episodesAwaitingModel = 0] = await reader.count(
    "episodes",
    statuses.map((some) => ({ index: "byStatus", where: { status: { in: some } } })),
  );
  return { pendingEpisodes, failedEpisodes, episodesAwaitingModel };
}

function citedBy(source: Source, view: View): (row: { readonly episode: string }) => Promise<Episode> {
  return async ({ episode }) => present(await byId(source, { view, id: episode }));
}

/** Only an episode's last change of status is kept. Before it, the episode was DONE if it had been applied, else QUEUED. */
export function episodeOf(row: EpisodeRow, { knownAt }: View): Episode {
  if (row.changedAt === null || row.changedAt <= knownAt) return row;
  const appliedAt = row.appliedAt !== null && row.appliedAt <= knownAt ? row.appliedAt : null;
  const status = appliedAt === null ? "QUEUED" : "DONE";
  const spent = appliedAt === null && { ...NO_USAGE, attempts: 0 };
  return { ...row, ...spent, status, error: null, appliedAt, retractedAt: null, changedAt: appliedAt };
}
