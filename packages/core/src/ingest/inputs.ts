// What callers send. Dates are text, as `parseMoment` reads it. A null means the same as leaving the field out.
import type { EpisodeRow, EpisodeSource } from "../store/rows.ts";

export interface EntityInput {
  readonly type: string;
  readonly name: string;
  /** The caller's own id. In one group and type, equal keys are one entity. */
  readonly key?: string | null;
  /** The id of the stored entity that is meant, which must have this type. By default it is resolved. */
  readonly id?: string | null;
  readonly attributes?: unknown;
  /** When these attributes took their values. By default, when the episode was stated. */
  readonly attributesFrom?: string | null;
}

export interface FactInput {
  readonly subject: EntityInput;
  readonly relation: string;
  readonly object: EntityInput;
  readonly sentence?: string | null;
  /** The words of the episode's content that support it. */
  readonly quote?: string | null;
  readonly validFrom?: string | null;
  readonly validTo?: string | null;
  readonly attributes?: unknown;
}

export interface EpisodeInput {
  readonly group: string;
  /** The same key with the same content again changes nothing; with other content it is a conflict. */
  readonly key?: string | null;
  /** When it was said. By default, the time of receipt. */
  readonly referenceTime?: string | null;
}

export interface DescribedEpisodeInput extends EpisodeInput {
  readonly name?: string | null;
  /** Where it came from, such as "support ticket". */
  readonly sourceDescription?: string | null;
  readonly speaker?: string | null;
  /** The speaker's part in a conversation, such as "user" or "assistant". */
  readonly role?: string | null;
  /** The name of the thread that it belongs to. */
  readonly thread?: string | null;
  /** A JSON object of the caller's own, by which episodes can be filtered. */
  readonly metadata?: unknown;
}

export interface AddFactsInput extends DescribedEpisodeInput {
  /** The text that the facts came from. By default, their sentences. */
  readonly content?: string | null;
  readonly entities?: readonly EntityInput[] | null;
  readonly facts?: readonly FactInput[] | null;
}

export interface AddFactsResult {
  readonly episode: EpisodeRow;
  readonly recordedAt: number;
  /** The id of the entity that each of `entities` resolved to, in order. */
  readonly entities: readonly string[];
}

export interface AddEpisodeInput extends DescribedEpisodeInput {
  readonly source?: EpisodeSource | null;
  readonly content: string;
  /** Added to the prompt, for this episode only. */
  readonly instructions?: string | null;
  /** Entity types that are not to be extracted from it. */
  readonly excludedTypes?: readonly string[] | null;
}

export interface AddEpisodesInput {
  readonly group: string;
  readonly episodes: readonly Omit<AddEpisodeInput, "group">[];
}

export interface EndFactInput extends EpisodeInput {
  readonly id: string;
  readonly validTo: string;
}

export interface RetractFactInput {
  readonly group: string;
  readonly id: string;
}

export interface Commit {
  readonly recordedAt: number;
}
