import { scanList } from "../graph/list.ts";
import { readPage } from "../graph/page.ts";
import { believed } from "../graph/recorded-time.ts";
import type { ById, PageRequest } from "../graph/requests.ts";
import type { Page } from "../graph/results.ts";
import type { Source } from "../graph/source.ts";
import { idsUnder } from "../ids.ts";
import type { MentionRow } from "../store/rows.ts";
import { NAME_ATTRIBUTE } from "./name-attribute.ts";

export type EntityMention = Omit<MentionRow, "claims" | "neighbours" | "recordedFrom" | "recordedTo">;

export function mentionOf({ id, episode, entity, origin, type, name, key, stated, ...row }: MentionRow): EntityMention {
  const { [NAME_ATTRIBUTE]: _, ...attributes } = row.attributes;
  return { id, episode, entity, origin, type, name, key, stated, attributes };
}

export function mentionsOfEntity(source: Source, request: ById & PageRequest): Promise<Page<EntityMention>> {
  return readPage(request, ["entity's mentions", request.id], (view) => {
    const where = { entity: request.id, ...believed(view) };
    const scan = { index: "byEntity", where, by: ["stated", "episode", "id"], descending: true } as const;
    return scanList(source, "mentions", scan, mentionOf);
  });
}

export function mentionsOfEpisode(source: Source, request: ById & PageRequest): Promise<Page<EntityMention>> {
  return readPage(request, ["episode's mentions", request.id], (view) => {
    const where = { id: idsUnder(request.id), ...believed(view) };
    return scanList(source, "mentions", { index: "key", where, by: ["id"], descending: false }, mentionOf);
  });
}

export async function mergedFrom(source: Source, { view, id }: ById): Promise<string[]> {
  const where = { entity: id, ...believed(view) };
  return (await source.find("redirects", { index: "byEntity", where, order: { by: ["id"] } })).map((row) => row.id);
}

export async function keys(source: Source, { view, id }: ById): Promise<string[]> {
  const where = { entity: id, ...believed(view) };
  return (await source.find("entityKeys", { index: "key", where, order: { by: ["key"] } })).map((row) => row.key);
}
