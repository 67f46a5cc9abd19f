import { present } from "../collections.ts";
import type { EpisodeRow } from "../store/rows.ts";
import type { Reader } from "../store/store.ts";
import { scanList } from "./list.ts";
import { readPage } from "./page.ts";
import { believed } from "./recorded-time.ts";
import type { ById, PageRequest } from "./requests.ts";
import type { Episode, GroupStatus, Page } from "./results.ts";
import type { Source } from "./source.ts";
import { statedBy } from "./valid-time.ts";
import type { View } from "./view.ts";

const EACH_EPISODE = { by: ["stated", "episode"], distinct: true, descending: true } as const;

export async function byId(source: Source, { view, id }: ById): Promise<Episode | null> {
  const [row] = await source.find("episodes", { index: "key", where: { id, recordedAt: { lte: view.knownAt } } });
  return row ? episodeOf(row, view) : null;
}

export function page(source: Source, request: PageRequest): Promise<Page<Episode>> {
  return readPage(request, ["episodes"], (view) => {
    const where = { referenceTime: statedBy(view), recordedAt: { lte: view.knownAt } };
    return scanList(
      source,
      "episodes",
      { index: "byTime", where, by: ["referenceTime", "id"], descending: true },
      (row) => episodeOf(row, view),
    );
  });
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

function episodeOf(row: EpisodeRow, { knownAt }: View): Episode {
  const appliedSince = row.appliedAt !== null && row.appliedAt > knownAt;
  return appliedSince ? { ...row, status: "QUEUED", error: null, appliedAt: null } : row;
}
