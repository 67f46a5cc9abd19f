import type { EpisodeRowFragment, EpisodeSource, EpisodeStatus, SpentFragment } from "../api/generated.ts";
import { formatDate } from "../time/dates.ts";
import type { Tone } from "../ui/page.tsx";
import { counted, formatCount } from "../ui/words.ts";

export const SOURCES: Readonly<Record<EpisodeSource, string>> = {
  TEXT: "Text",
  MESSAGE: "Message",
  JSON: "JSON record",
  FACTS: "Typed facts",
};

export const STATUSES: Readonly<Record<EpisodeStatus, string>> = {
  QUEUED: "Queued",
  PROCESSING: "Being read",
  AWAITING_MODEL: "Awaiting a model",
  DONE: "Done",
  FAILED: "Failed",
  RETRACTED: "Retracted",
};

export const STATUS_TONES: Readonly<Record<EpisodeStatus, Tone>> = {
  QUEUED: "accent",
  PROCESSING: "accent",
  AWAITING_MODEL: "warn",
  DONE: "good",
  FAILED: "bad",
  RETRACTED: "plain",
};

export function titleOf({ name, opening, source }: EpisodeRowFragment): string {
  return name || opening.trim() || SOURCES[source];
}

type Origin = Pick<
  EpisodeRowFragment,
  "source" | "sourceDescription" | "speaker" | "referenceTime" | "referencePrecision"
>;

/** When it was said, and who or what said it. */
export function originOf({ source, sourceDescription, speaker, referenceTime, referencePrecision }: Origin): string {
  const day = formatDate(referenceTime, referencePrecision === "INSTANT" ? "DAY" : referencePrecision);
  return `${day} · ${speaker || sourceDescription || SOURCES[source]}`;
}

export function describeUsage({ calls, inputTokens, outputTokens }: SpentFragment): string {
  return `${counted(calls, "model call")}, ${formatCount(inputTokens)} tokens in, ${formatCount(outputTokens)} out`;
}
