import { setImmediate } from "node:timers/promises";
import { present } from "../collections.ts";
import { scanList } from "../graph/list.ts";
import { believed } from "../graph/recorded-time.ts";
import type { Source } from "../graph/source.ts";
import type { View } from "../graph/view.ts";
import { idSequence } from "../ids.ts";
import type { Parts } from "../parts.ts";
import { batchingReader } from "../store/batching-reader.ts";
import type { BuildRow, MemberRow } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";
import { Author, type Text } from "./author.ts";
import { type Cluster, findClusters } from "./clusters.ts";
import { describe, LEADERS } from "./describe.ts";
import { inheritIds } from "./inherit-ids.ts";
import { readNetwork, slices } from "./network.ts";
import { discard, discardAbandoned, publish, stage } from "./publish.ts";
import { buildAt } from "./read.ts";

export interface BuildTask {
  readonly group: string;
  readonly asOf: number | null | undefined;
  readonly seed: number;
  readonly resolution: number;
}

/** How many communities are worded together, which is also the most calls that a model has in hand. */
const WORDED_AT_ONCE = 4;

/** Works from one snapshot, and takes the group's turn to write only in short steps. */
export async function build(parts: Parts, task: BuildTask, signal: AbortSignal): Promise<BuildRow> {
  const { store, ontology, graph, ledger, model, now, onError } = parts;
  const { group, asOf, ...options } = task;
  const source: Source = { ...batchingReader(store.read(group)), ontology };
  const author = new Author(model, onError);
  for (;;) {
    const view = await graph.view({ group, asOf });
    const nextId = idSequence(now());
    const { clusters, modularity } = await findClusters(await readNetwork(source, view, signal), options, signal);
    const ids = inheritIds(clusters, await recallEarlier(source, view, author, signal), nextId);
    const texts = await wordAll(source, view, clusters, author, signal);
    const row = { id: nextId(), asOf: view.asOf, recordedAt: FOREVER, modularity };
    const members = clusters.flatMap((cluster, place) =>
      cluster.members.map(
        (entity, rank): MemberRow => ({
          entity,
          build: row.id,
          community: present(ids[place]),
          rank,
          recordedAt: view.knownAt,
        }),
      ),
    );
    const communities = clusters.map(({ facts, links }, rank) => ({
      ...present(texts[rank]),
      id: present(ids[rank]),
      rank,
      facts,
      links: links.map(([place, count]) => [present(ids[place]), count] as const),
    }));

    await discardAbandoned(ledger, source, group, now(), signal);
    await stage(ledger, group, row, members, signal);
    const published = await publish(ledger, view, row, communities, author.usage);
    if (published) return published;
    await discard(ledger, group, row, signal);
  }
}

/** Each entity's community in the build that this one follows or, if it follows none, in the latest. */
async function recallEarlier(
  source: Source,
  view: View,
  author: Author,
  signal: AbortSignal,
): Promise<Map<string, string>> {
  const communities = new Map<string, string>();
  const earlier = (await buildAt(source, view)) ?? (await buildAt(source, view.at({ asOf: FOREVER })));
  if (!earlier) return communities;
  const where = { build: earlier.id };
  for (const row of await source.find("communities", { index: "byBuild", where: { ...where, ...believed(view) } })) {
    author.remember(row);
  }
  const scan = { index: "byCommunity", where, by: ["community", "rank", "entity"], descending: false } as const;
  for await (const members of slices(
    scanList(source, "members", scan, (row) => row),
    signal,
  )) {
    for (const { entity, community } of members) communities.set(entity, community);
  }
  return communities;
}

async function wordAll(
  source: Source,
  view: View,
  clusters: readonly Cluster[],
  author: Author,
  signal: AbortSignal,
): Promise<Text[]> {
  const word = async ({ members, facts }: Cluster): Promise<Text> =>
    author.word(await describe(source, view, members.slice(0, LEADERS), facts), signal);
  const texts: Text[] = [];
  for (let done = 0; done < clusters.length; done += WORDED_AT_ONCE) {
    await setImmediate(undefined, { signal });
    texts.push(...(await Promise.all(clusters.slice(done, done + WORDED_AT_ONCE).map(word))));
  }
  return texts;
}
