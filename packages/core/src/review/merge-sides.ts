// What a reviewer needs to see of each side of a merge. A side is named by its origin.
import { claimById } from "../graph/facts.ts";
import { scanList } from "../graph/list.ts";
import { readPage, sizeOf } from "../graph/page.ts";
import { believed } from "../graph/recorded-time.ts";
import type { ById, PageRequest } from "../graph/requests.ts";
import type { Claim, Page } from "../graph/results.ts";
import type { Source } from "../graph/source.ts";
import type { View } from "../graph/view.ts";
import { joins } from "../identity/merge-decision.ts";
import { type EntityMention, mentionOf } from "../identity/reads.ts";
import { idUnder } from "../ids.ts";

/** The view just before a merge joined its sides, or the same view if it does not join them. */
export async function beforeMerge(source: Source, { view, id }: ById): Promise<View> {
  const where = { id, recordedFrom: { lte: view.knownAt } };
  const versions = await source.find("decisions", { index: "key", where, order: { by: ["recordedFrom"] } });
  const joining = versions[versions.findLastIndex((version) => !joins(version)) + 1];
  return joining ? view.at({ knownAt: joining.recordedFrom - 1 }) : view;
}

/** The latest stated first. */
export function mentionsOfOrigin(source: Source, request: ById & PageRequest): Promise<Page<EntityMention>> {
  return readPage(request, ["origin's mentions", request.id], (view) => {
    const where = { origin: request.id, ...believed(view) };
    return scanList(
      source,
      "mentions",
      { index: "byOrigin", where, by: ["stated", "id"], descending: true },
      mentionOf,
    );
  });
}

/** What its latest mentions say. */
export async function claimsOfOrigin(source: Source, { view, id, first }: ById & PageRequest): Promise<Claim[]> {
  const limit = sizeOf(first);
  const mentions = await source.find("mentions", {
    index: "byOrigin",
    where: { origin: id, ...believed(view) },
    order: { by: ["stated", "id"], descending: true },
    limit,
  });
  const ids = new Set(mentions.flatMap(({ episode, claims }) => claims.map((position) => idUnder(episode, position))));
  const claims = await Promise.all([...ids].slice(0, limit).map((claim) => claimById(source, { view, id: claim })));
  return claims.filter((claim) => claim !== null);
}
