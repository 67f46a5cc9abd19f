import { LRUCache } from "lru-cache";
import { DateTime } from "luxon";
import { badInput, quoted } from "../errors.ts";

export type Precision = "YEAR" | "MONTH" | "DAY" | "INSTANT";

/** A date as it was given: its first instant in UTC milliseconds, and how exactly it was stated. */
export interface Moment {
  readonly at: number;
  readonly precision: Precision;
  /** Minutes ahead of UTC in which an instant was written. Zero for a year, month or day. */
  readonly offset: number;
}

/** Before every date. As the start of a fact, it means that the start is unknown. */
export const BEGINNING = -8_640_000_000_000_000;
/** After every date: the end of whatever has not ended. */
export const FOREVER = 8_640_000_000_000_000;

const YEAR = String.raw`(?:\d{4}|[+-]\d{6})`;
const FORMS: readonly (readonly [Precision, RegExp])[] = [
  ["DAY", new RegExp(String.raw`^${YEAR}-\d\d-\d\d$`)],
  [
    "INSTANT",
    new RegExp(String.raw`^${YEAR}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$`, "i"),
  ],
  ["YEAR", new RegExp(`^${YEAR}$`)],
  ["MONTH", new RegExp(String.raw`^${YEAR}-\d\d$`)],
];
const LAST_YEAR = 200_000;
/** The facts of a batch share few dates. */
const moments = new LRUCache<string, Moment>({ max: 4096, memoMethod: (text) => read(text) });

/** Reads `2019`, `2019-03`, `2019-03-04` or an RFC 3339 time with an offset. */
export function parseMoment(text: string): Moment {
  return moments.memo(text);
}

function read(text: string): Moment {
  const precision = FORMS.find(([, form]) => form.test(text))?.[0];
  if (!precision) {
    throw badInput(
      `${quoted(text)} is not a date. Write 2019, 2019-03, 2019-03-04 or a time with its offset, such as 2019-03-04T09:30:00Z.`,
    );
  }
  const time = DateTime.fromISO(text, { zone: "utc", setZone: true });
  if (!time.isValid || Math.abs(time.year) > LAST_YEAR) throw badInput(`${quoted(text)} is not on the calendar.`);
  return { at: time.toMillis(), precision, offset: time.offset };
}

export function instant(at: number): Moment {
  return { at, precision: "INSTANT", offset: 0 };
}

/** The first instant after the year, month, day or millisecond that starts at `at`. */
export function endOfUnit(at: number, precision: Precision): number {
  if (precision === "INSTANT") return at + 1;
  if (precision === "DAY") return at + 86_400_000;
  return DateTime.fromMillis(at, { zone: "utc" })
    .plus({ months: precision === "YEAR" ? 12 : 1 })
    .toMillis();
}

const DROPPED_CHARACTERS: Readonly<Record<Precision, number>> = { YEAR: 20, MONTH: 17, DAY: 14, INSTANT: 0 };

/** Writes a time in UTC, no more exactly than it was stated. `parseMoment` reads it back. */
export function formatMoment(at: number, precision: Precision = "INSTANT"): string {
  const text = new Date(at).toISOString();
  return text.slice(0, text.length - DROPPED_CHARACTERS[precision]);
}
