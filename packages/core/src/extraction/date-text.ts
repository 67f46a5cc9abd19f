// Dates as the model reads and writes them. The arithmetic is done here, since models are poor at it.
import { DateTime, FixedOffsetZone } from "luxon";
import { formatMoment } from "../time/moment.ts";
import type { EpisodeText } from "./episode.ts";

/** As an end: it was over by the time that the episode was stated. */
export const ENDED = "ended";

const NO_DATE = /^(null|none|unknown|n\/a|now|present|current|ongoing|)$/i;
const RELATIVE = /^([+-]?\d{1,4}) ?(day|week|month|year)s?$/i;
const LOCAL_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?$/;
const UNITS = { day: "DAY", week: "DAY", month: "MONTH", year: "YEAR" } as const;

function localTime({ referenceTime, referenceOffset }: EpisodeText): DateTime {
  return DateTime.fromMillis(referenceTime, { zone: FixedOffsetZone.instance(referenceOffset), locale: "en" });
}

/** On the writer's own clock, and with the weekday, for "last Friday". */
export function saidAt(episode: EpisodeText): string {
  const { referenceTime, referencePrecision: precision } = episode;
  if (precision === "YEAR" || precision === "MONTH") return formatMoment(referenceTime, precision);
  return localTime(episode).toFormat(precision === "DAY" ? "cccc yyyy-MM-dd" : "cccc yyyy-MM-dd'T'HH:mmZZ");
}

/** What the model wrote, for `parseMoment`, which refuses whatever is still no date. */
export function absoluteDate(text: string | null, episode: EpisodeText): string | null {
  if (text === null || NO_DATE.test(text)) return null;
  if (LOCAL_TIME.test(text)) return text + localTime(episode).toFormat("ZZ");
  const [, amount, word] = RELATIVE.exec(text) ?? [];
  if (!word) return text;
  const unit = word.toLowerCase() as keyof typeof UNITS;
  const moved = localTime(episode)
    .plus({ [unit]: Number(amount) })
    .setZone("utc", { keepLocalTime: true });
  // "Yesterday", said at some time in 2019, is known no better than the year.
  const said = episode.referencePrecision;
  if (said === "YEAR" || (said === "MONTH" && unit !== "year")) {
    const whole = unit === "year" || (unit === "month" && said === "MONTH");
    return formatMoment(whole ? moved.toMillis() : episode.referenceTime, said);
  }
  return formatMoment(moved.toMillis(), UNITS[unit]);
}
