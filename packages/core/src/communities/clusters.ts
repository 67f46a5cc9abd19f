import { once } from "node:events";
import { append, groupBy, present } from "../collections.ts";
import { startWorker } from "../start-worker.ts";
import type { Network, Tie } from "./network.ts";
import type { Partition, PartitionTask } from "./partition.ts";

/** A network this small is divided in less time than a thread takes to start. */
const FEW_TIES = 100;
const MOST_FACTS = 6;
const MOST_LINKS = 20;

export interface Cluster {
  /** The best connected first. */
  readonly members: readonly string[];
  readonly facts: readonly string[];
  /** Other clusters, by their places, with the number of facts that lead to each. The most first. */
  readonly links: readonly (readonly [cluster: number, facts: number])[];
}

/** The largest first. */
export async function findClusters(
  network: Network,
  options: Pick<PartitionTask, "seed" | "resolution">,
  signal: AbortSignal,
): Promise<{ clusters: Cluster[]; modularity: number }> {
  const { entities, ties } = network;
  if (ties.length === 0) return { clusters: [], modularity: 0 };
  const edges = new Uint32Array(ties.length * 3);
  for (const [place, { one, other, weight }] of ties.entries()) edges.set([one, other, weight], place * 3);
  const task = { ...options, nodes: entities.length, edges };
  const { labels, modularity } =
    ties.length > FEW_TIES ? await inWorker(task, signal) : (await import("./partition.ts")).partition(task);
  return { clusters: clustersOf(network, labels), modularity };
}

async function inWorker(task: PartitionTask, signal: AbortSignal): Promise<Partition> {
  const worker = startWorker(import.meta.url, "./worker", task);
  try {
    return (await once(worker, "message", { signal }))[0];
  } finally {
    await worker.terminate();
  }
}

function clustersOf({ entities, ties }: Network, labels: Int32Array): Cluster[] {
  const groups = [...groupBy(entities.keys(), (node) => labels[node]).values()].sort((a, b) => b.length - a.length);
  const places = new Map(groups.map((nodes, place) => [labels[present(nodes[0])], place]));
  const placeOf = (node: number): number => present(places.get(labels[node]));
  const strengths = new Float64Array(entities.length);
  const strength = (node: number): number => strengths[node] as number;
  const inside = new Map<number, Tie[]>();
  const links = groups.map(() => new Map<number, number>());
  const link = (from: number, to: number, weight: number): void => {
    links[from]?.set(to, (links[from].get(to) ?? 0) + weight);
  };
  for (const tie of ties) {
    const [here, there] = [placeOf(tie.one), placeOf(tie.other)];
    if (here === there) {
      append(inside, here, tie);
      for (const node of [tie.one, tie.other]) strengths[node] = strength(node) + tie.weight;
    } else {
      link(here, there, tie.weight);
      link(there, here, tie.weight);
    }
  }
  const standing = ({ one, other }: Tie): number => strength(one) * strength(other);
  return groups.map((nodes, place) => ({
    members: nodes.sort((a, b) => strength(b) - strength(a)).map((node) => present(entities[node])),
    facts: (inside.get(place) ?? [])
      .sort((a, b) => b.weight - a.weight || standing(b) - standing(a))
      .slice(0, MOST_FACTS)
      .map((tie) => tie.fact),
    links: [...present(links[place])].sort((a, b) => b[1] - a[1]).slice(0, MOST_LINKS),
  }));
}
