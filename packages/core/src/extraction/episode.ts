import type { EpisodeRow } from "../store/rows.ts";

/** What extraction reads of an episode. A stored row fits. */
export interface EpisodeText
  extends Pick<EpisodeRow, "source" | "content" | "referenceTime" | "referencePrecision" | "referenceOffset"> {
  readonly name?: string | null;
  readonly sourceDescription?: string | null;
  readonly speaker?: string | null;
  readonly role?: string | null;
  /** The caller's guidance for this episode, which is kept apart from its text. */
  readonly instructions?: string | null;
  readonly excludedTypes?: readonly string[] | null;
}

/** The most earlier episodes that a call shows the model. */
export const MOST_PREVIOUS = 4;
