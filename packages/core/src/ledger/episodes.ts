import { ErstwhileError, quoted } from "../errors.ts";
import { digest } from "../ids.ts";
import type { EpisodeInput } from "../ingest/inputs.ts";
import { checkText, LONGEST } from "../ingest/text.ts";
import { momentOf } from "../ingest/told.ts";
import type { EpisodeRow } from "../store/rows.ts";
import { instant, type Moment } from "../time/moment.ts";
import type { Draft } from "./draft.ts";

/** What every kind of episode has, checked. */
export interface Envelope {
  readonly key: string | null;
  readonly referenceTime: Moment | null;
  readonly fingerprint: string;
}

/** `payload` is all else that the caller sent. A reference time that is left to default is no part of the fingerprint. */
export function envelopeOf(input: EpisodeInput, payload: unknown): Envelope {
  const key = input.key == null ? null : checkText(input.key, "episode's key", LONGEST.key);
  const referenceTime = momentOf(input.referenceTime, "referenceTime");
  return { key, referenceTime, fingerprint: key === null ? "" : digest([referenceTime?.at ?? null, payload]) };
}

/** The episode that this one repeats, if any. */
export async function repeated({ key, fingerprint }: Envelope, draft: Draft): Promise<EpisodeRow | undefined> {
  const [earlier] = key === null ? [] : await draft.find("episodes", { index: "byKey", where: { key } });
  if (!earlier || earlier.fingerprint === fingerprint) return earlier;
  throw new ErstwhileError(
    "CONFLICT",
    `The key ${quoted(key ?? "")} belongs to an episode with other content. Use a new key for new content.`,
  );
}

export function addEpisodeRow(
  { key, referenceTime, fingerprint }: Envelope,
  { source, content, status }: Pick<EpisodeRow, "source" | "content" | "status">,
  draft: Draft,
): EpisodeRow {
  // The time of receipt is the commit's, so that of two undated writes the second is always the later stated.
  const { at, precision, offset } = referenceTime ?? instant(draft.recordedAt);
  const episode: EpisodeRow = {
    id: draft.nextId(),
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
  };
  draft.insert("episodes", episode);
  return episode;
}
