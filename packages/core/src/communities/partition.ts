// Loaded only when a build needs it.
import { createRequire } from "node:module";
import type { UndirectedGraph as Undirected } from "graphology";
import type Louvain from "graphology-communities-louvain";
import seedrandom from "seedrandom";

// Both are CommonJS, with typings that describe a module.
const require = createRequire(import.meta.url);
const { UndirectedGraph } = require("graphology") as { UndirectedGraph: typeof Undirected };
const louvain = require("graphology-communities-louvain") as typeof Louvain.default;

export interface PartitionTask {
  readonly nodes: number;
  /** Three numbers for each pair of nodes: the one, the other and the weight. */
  readonly edges: Uint32Array;
  readonly seed: number;
  readonly resolution: number;
}

export interface Partition {
  /** For each node, a number that it shares with the rest of its community. */
  readonly labels: Int32Array;
  readonly modularity: number;
}

/** Louvain's result depends on its seed, so it runs as often as this many edges allow, and the best run stands. */
const EDGE_BUDGET = 1_000_000;
const MOST_RUNS = 50;

export function partition(task: PartitionTask): Partition {
  const { nodes, edges, seed, resolution } = task;
  const graph = new UndirectedGraph();
  for (let node = 0; node < nodes; node++) graph.addNode(node);
  for (let at = 0; at < edges.length; at += 3) graph.addEdge(edges[at], edges[at + 1], { weight: edges[at + 2] });
  const rng = seedrandom(String(seed));
  const run = (): Partition => {
    const labels = connectedParts(graph, louvain(graph, { rng, resolution }));
    return { labels, modularity: modularityOf(task, labels) };
  };
  let best = run();
  for (let runs = 2; runs <= Math.min(MOST_RUNS, EDGE_BUDGET / graph.size); runs++) {
    const next = run();
    if (next.modularity > best.modularity) best = next;
  }
  return best;
}

/** Louvain can leave a community in pieces. Parting them always raises the modularity. */
function connectedParts(graph: Undirected, communities: Readonly<Record<string, number>>): Int32Array {
  const labels = new Int32Array(graph.order).fill(-1);
  for (let first = 0; first < labels.length; first++) {
    if (labels[first] !== -1) continue;
    labels[first] = first;
    const reached = [first];
    for (const node of reached) {
      graph.forEachNeighbor(node, (key) => {
        const other = Number(key);
        if (labels[other] !== -1 || communities[other] !== communities[first]) return;
        labels[other] = first;
        reached.push(other);
      });
    }
  }
  return labels;
}

function modularityOf({ edges, resolution }: PartitionTask, labels: Int32Array): number {
  const degrees = new Float64Array(labels.length);
  let [total, inside] = [0, 0];
  for (let at = 0; at < edges.length; at += 3) {
    const weight = edges[at + 2] as number;
    const ends = [labels[edges[at] as number], labels[edges[at + 1] as number]] as [number, number];
    for (const end of ends) degrees[end] = (degrees[end] as number) + weight;
    total += weight;
    if (ends[0] === ends[1]) inside += weight;
  }
  return degrees.reduce((sum, degree) => sum - resolution * (degree / (2 * total)) ** 2, inside / total);
}
