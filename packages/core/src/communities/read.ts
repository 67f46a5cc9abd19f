import { present } from "../collections.ts";
import * as entities from "../graph/entities.ts";
import { scanList } from "../graph/list.ts";
import { readPage } from "../graph/page.ts";
import type { ById, PageRequest } from "../graph/requests.ts";
import type { Entity, Page } from "../graph/results.ts";
import type { Source } from "../graph/source.ts";
import { entityTimes } from "../graph/valid-time.ts";
import type { View } from "../graph/view.ts";
import type { BatchingReader } from "../store/batching-reader.ts";
import type { Condition, Selection } from "../store/query.ts";
import type { BuildRow, CommunityRow } from "../store/rows.ts";
import { type Description, describe, LEADERS } from "./describe.ts";

export type CommunityBuild = BuildRow;
export type Community = Pick<CommunityRow, "id" | "build" | "name" | "summary" | "written" | "links">;

export interface OfCommunity {
  readonly view: View;
  readonly community: Pick<Community, "id" | "build">;
}

const BY_RANK = ["rank", "entity"] as const;
const LATEST_FIRST = { by: ["asOf", "recordedAt"], descending: true } as const;

/** The build in effect: of those known, the one for the latest moment up to `asOf`. */
export async function buildAt(
  reader: BatchingReader,
  { asOf, knownAt }: Pick<View, "asOf" | "knownAt">,
): Promise<CommunityBuild | null> {
  const where = { asOf: { lte: asOf }, recordedAt: { lte: knownAt } };
  const [build] = await reader.find("builds", { index: "byTime", where, order: LATEST_FIRST, limit: 1 });
  return build ?? null;
}

export function builds(source: Source, request: PageRequest): Promise<Page<CommunityBuild>> {
  return readPage(request, ["builds"], ({ knownAt }) =>
    scanList(
      source,
      "builds",
      { index: "byTime", where: { recordedAt: { lte: knownAt } }, ...LATEST_FIRST },
      (row) => row,
    ),
  );
}

export async function communityById(source: Source, { view, id }: ById): Promise<Community | null> {
  const where = { id, ...entityTimes(view) };
  const [row] = await source.find("communities", { index: "key", where, filter: inhabited(view), limit: 1 });
  return row ? communityOf(source, view, row) : null;
}

export function page(source: Source, request: PageRequest): Promise<Page<Community>> {
  return readPage(request, ["communities"], async (view) => {
    const where = { build: (await buildAt(source, view))?.id ?? "", ...entityTimes(view) };
    const scan = { index: "byBuild", where, filter: inhabited(view), by: ["rank"], descending: false } as const;
    return scanList(source, "communities", scan, (row) => communityOf(source, view, row));
  });
}

export function members(source: Source, request: OfCommunity & PageRequest): Promise<Page<Entity>> {
  const { community } = request;
  return readPage(request, ["members", community.build, community.id], (view) =>
    scanList(source, "members", { ...membersOf({ view, community }), by: BY_RANK, descending: false }, async (row) =>
      present(await entities.byId(source, { view, id: row.entity })),
    ),
  );
}

/** The id of an entity's community in a build. */
export async function membership(source: Source, { view, id }: ById, build: CommunityBuild): Promise<string | null> {
  const where = { entity: id, build: build.id, recordedAt: { lte: view.knownAt } };
  const [member] = await source.find("members", { index: "key", where });
  return member?.community ?? null;
}

/** What the community's best connected members and best facts say at the view. */
export async function describeAt(source: Source, view: View, row: CommunityRow): Promise<Description> {
  const query = { ...membersOf({ view, community: row }), order: { by: BY_RANK }, limit: LEADERS };
  const leaders = (await source.find("members", query)).map((member) => member.entity);
  return describe(source, view, leaders, row.facts);
}

async function communityOf(source: Source, view: View, row: CommunityRow): Promise<Community> {
  const plain = await describeAt(source, view, row);
  // A model's text is shown only while everything that it was written from still stands.
  const written = row.written && row.basis === plain.basis;
  const { name, summary } = written ? row : plain;
  return { id: row.id, build: row.build, name, summary, written, links: row.links };
}

function membersOf({ view, community }: OfCommunity): Selection<"members"> {
  return {
    index: "byCommunity",
    where: { build: community.build, community: community.id, recordedAt: { lte: view.knownAt } },
    filter: exists(view),
  };
}

function exists(view: View): Condition<"members"> {
  return { exists: { table: "entities", index: "key", on: { id: "entity" }, where: entityTimes(view) } };
}

function inhabited(view: View): Condition<"communities"> {
  const on = { build: "build", community: "id" } as const;
  const where = { recordedAt: { lte: view.knownAt } };
  return { exists: { table: "members", index: "byCommunity", on, where, filter: exists(view) } };
}
