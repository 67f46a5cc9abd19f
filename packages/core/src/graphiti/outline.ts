// The ids, names and dates of a Graphiti group: all that is held in memory. Times are UTC milliseconds.

export interface Element {
  /** Neo4j's own id, by which the rest is fetched whatever indexes there are. */
  readonly element: string;
  readonly uuid: string;
  readonly createdAt: number | null;
}

export interface EntityOutline extends Element {
  readonly name: string;
  readonly labels: readonly string[];
  /** The uuids of the episodes that mention it. */
  readonly episodes: readonly string[];
}

export interface EdgeOutline extends Element {
  readonly name: string;
  readonly subject: string;
  readonly object: string;
  /** They may repeat, or name no episode. */
  readonly episodes: readonly string[];
  readonly validAt: number | null;
  readonly invalidAt: number | null;
  readonly expiredAt: number | null;
  readonly referenceTime: number | null;
}

export interface EpisodeOutline extends Element {
  readonly validAt: number | null;
  /** The uuids of its sagas. */
  readonly sagas: readonly string[];
}

export interface SagaOutline extends Element {
  readonly name: string;
  readonly summary: string;
  /** The summary is of the episodes that were created by then. */
  readonly summarizedAt: number | null;
}

export interface Outline {
  readonly entities: readonly EntityOutline[];
  readonly edges: readonly EdgeOutline[];
  readonly episodes: readonly EpisodeOutline[];
  readonly sagas: readonly SagaOutline[];
  readonly communities: readonly Element[];
}
