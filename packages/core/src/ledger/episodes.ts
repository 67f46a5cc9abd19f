import { ErstwhileError, quoted } from "../errors.ts";
import { digest } from "../ids.ts";
import { checkDetails, type DetailsInput } from "../ingest/details.ts";
import type { EpisodeInput } from "../ingest/inputs.ts";
import { checkText, LONGEST } from "../ingest/text.ts";
import { momentOf } from "../ingest/told.ts";
import { NO_USAGE } from "../models/usage.ts";
import type { EpisodeDetails, EpisodeRow } from "../store/rows.ts";
import { instant, type Moment } from "../time/moment.ts";
import type { Draft } from "./draft.ts";

/** A `dueAt` that no clock is behind. Episodes that share it are taken in the order of their ids, which is their arrival. */
export const AT_ONCE = 0;

/** What every kind of episode has, checked. */
export interface Envelope {
  readonly key: string | null;
  readonly referenceTime: Moment | null;
  readonly fingerprint: string;
  readonly details: EpisodeDetails;
}

/** `payload` is all else that the caller sent. A reference time that is left to default is no part of the fingerprint. */
export function envelopeOf(input: Omit<EpisodeInput, "group"> & DetailsInput, payload: unknown): Envelope {
  const key = input.key == null ? null : checkText(input.key, "episode's key", LONGEST.key);
  const referenceTime = momentOf(input.referenceTime, "referenceTime");
  const details = checkDetails(input);
  const fingerprint = key === null ? "" : digest([referenceTime?.at ?? null, details, payload]);
  return { key, referenceTime, fingerprint, details };
}

/** The episode that this one repeats, if any. */
export async function repeated(envelope: Envelope, draft: Draft): Promise<EpisodeRow | undefined> {
  const { key } = envelope;
  const [earlier] = key === null ? [] : await draft.find("episodes", { index: "byKey", where: { key } });
  return earlier && sameAs(earlier, envelope);
}

/** Refuses an episode that has an earlier one's key and other content. */
export function sameAs(earlier: EpisodeRow, { key, fingerprint }: Envelope): EpisodeRow {
  if (earlier.fingerprint === fingerprint) return earlier;
  throw new ErstwhileError(
    "CONFLICT",
    `The key ${quoted(key ?? "")} belongs to an episode with other content. Use a new key for new content.`,
  );
}

export function addEpisodeRow(
  { key, referenceTime, fingerprint, details }: Envelope,
  { source, content, status }: Pick<EpisodeRow, "source" | "content" | "status">,
  draft: Draft,
  id = draft.nextId(),
): EpisodeRow {
  // The time of receipt is the commit's, so that of two undated writes the second is always the later stated.
  const { at, precision, offset } = referenceTime ?? instant(draft.recordedAt);
  const episode: EpisodeRow = {
    id,
    key,
    fingerprint,
    source,
    content,
    referenceTime: at,
    referencePrecision: precision,
    referenceOffset: offset,
    status,
    error: null,
    recordedAt: draft.recordedAt,
    appliedAt: status === "DONE" ? draft.recordedAt : null,
    retractedAt: null,
    changedAt: null,
    dueAt: status === "DONE" ? null : AT_ONCE,
    lease: null,
    attempts: 0,
    ...NO_USAGE,
    ...details,
  };
  draft.insert("episodes", episode);
  return episode;
}

/** Takes an episode out of the queue, if it is there, and marks it. Its mentions and claims are the caller's to take out. */
export function markRetracted(episode: EpisodeRow, draft: Draft): void {
  const at = draft.recordedAt;
  draft.update("episodes", {
    ...episode,
    status: "RETRACTED",
    retractedAt: at,
    changedAt: at,
    dueAt: null,
    lease: null,
  });
}
