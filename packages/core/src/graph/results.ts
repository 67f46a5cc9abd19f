// What readers get: rows as they stood at `knownAt`, without the columns that later writes may change.
import type { ClaimRow, DecisionRow, EntityRow, EpisodeRow, FactRow, ValueRow } from "../store/rows.ts";
import type { View } from "./view.ts";

export type Entity = Pick<EntityRow, "id" | "type" | "name">;
/** `recordedTo` is FOREVER unless the version had been replaced by `knownAt`. */
export type Fact = Omit<FactRow, "marks" | "lapsed">;
export type AttributeValue = ValueRow;
export type Claim = Omit<ClaimRow, "statement">;
export type Episode = EpisodeRow;
export type Decision = DecisionRow;

export interface Page<Node> {
  /** The snapshot that was read, which is the cursor's when one was given. Nested reads inherit this one. */
  readonly view: View;
  readonly nodes: readonly Node[];
  readonly hasNextPage: boolean;
  /** The cursor of `nodes[index]`, or null when there is no such node. */
  cursor(index: number): string | null;
  /** The size of the whole list. The counts of pages that were asked for together share their store calls. */
  count(): Promise<number>;
}

export type TimelineEntry =
  { readonly kind: "fact"; readonly fact: Fact } | { readonly kind: "value"; readonly value: AttributeValue };

export interface Supersession {
  readonly decision: Decision;
  /** Null when an ending, rather than another fact, cut it short. */
  readonly fact: Fact | null;
}

export interface Neighborhood {
  /** The centre, then the nearest first. */
  readonly entities: readonly Entity[];
  /** Both ends of each are among `entities`. */
  readonly facts: readonly Fact[];
  /** Whether a bound left out an entity or a fact within the depth. */
  readonly truncated: boolean;
}

export interface GroupStatus {
  /** Queued, or being read. */
  readonly pendingEpisodes: number;
  readonly failedEpisodes: number;
  readonly episodesAwaitingModel: number;
}
