import type { EpisodeRow } from "../store/rows.ts";
import { formatMoment } from "../time/moment.ts";

/** One line: the day, the speaker and the start of the text. */
export function excerptOf(episode: EpisodeRow, longest: number): string {
  const { referenceTime, referenceOffset, referencePrecision: precision, speaker, role, content } = episode;
  const day = formatMoment(referenceTime + referenceOffset * 60_000, precision === "INSTANT" ? "DAY" : precision);
  const whole = content.trim();
  const text = whole.length > longest ? `${whole.slice(0, longest).replace(/\p{Cs}$/u, "")}…` : whole;
  return `${[day, speaker ?? role].filter(Boolean).join(" ")}: ${text}`.replace(/\s+/g, " ");
}
