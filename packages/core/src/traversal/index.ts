import type { Graph } from "../graph/graph.ts";
import type { Page, TimelineEntry } from "../graph/results.ts";
import type { View } from "../graph/view.ts";
import type { Parts } from "../parts.ts";
import { type Change, type ChangesRequest, changes } from "./changes.ts";
import {
  type RelationCount,
  type RelationCountsRequest,
  relationCounts,
  type TypeCount,
  typeCounts,
} from "./counts.ts";
import { type HistogramBucket, type HistogramRequest, histogram } from "./histogram.ts";
import { type Paths, type PathsRequest, paths } from "./paths.ts";
import { type SlotVersionsRequest, slotVersions } from "./slot-versions.ts";

export type { Change, ChangesRequest } from "./changes.ts";
export type { ChangeEffect, ChangeKind } from "./classify.ts";
export type { FactDirection, RelationCount, RelationCountsRequest, TypeCount } from "./counts.ts";
export type { HistogramBucket, HistogramRequest } from "./histogram.ts";
export type { Path, Paths, PathsRequest } from "./paths.ts";
export type { SlotVersionsRequest } from "./slot-versions.ts";

/** Reads that walk, compare or count the graph. Each takes many requests, like `Graph`'s. */
export class Traversal {
  readonly #graph: Graph;

  constructor({ graph }: Parts) {
    this.#graph = graph;
  }

  paths(requests: readonly PathsRequest[]): Promise<Paths[]> {
    return this.#graph.each(requests, paths);
  }

  changes(requests: readonly ChangesRequest[]): Promise<Page<Change>[]> {
    return this.#graph.each(requests, changes);
  }

  relationCounts(requests: readonly RelationCountsRequest[]): Promise<RelationCount[][]> {
    return this.#graph.each(requests, relationCounts);
  }

  typeCounts(requests: readonly { readonly view: View }[]): Promise<TypeCount[][]> {
    return this.#graph.each(requests, typeCounts);
  }

  histograms(requests: readonly HistogramRequest[]): Promise<HistogramBucket[][]> {
    return this.#graph.each(requests, histogram);
  }

  slotVersions(requests: readonly SlotVersionsRequest[]): Promise<Page<TimelineEntry>[]> {
    return this.#graph.each(requests, slotVersions);
  }
}
