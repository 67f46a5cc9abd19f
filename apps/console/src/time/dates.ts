import { DateTime } from "luxon";
import type { Precision } from "../api/generated.ts";

const FORMATS: Readonly<Record<Precision, string>> = {
  YEAR: "y",
  MONTH: "LLL y",
  DAY: "d LLL y",
  INSTANT: "d LLL y, HH:mm 'UTC'",
};

const FORMS: readonly (readonly [Precision, RegExp])[] = [
  ["YEAR", /^(\d{4}|[+-]\d{6})$/],
  ["MONTH", /^(\d{4}|[+-]\d{6})-\d\d$/],
  ["DAY", /^(\d{4}|[+-]\d{6})-\d\d-\d\d$/],
  ["INSTANT", /^(\d{4}|[+-]\d{6})-\d\d-\d\dT\d\d:\d\d.*(Z|[+-]\d\d:\d\d)$/i],
];

export const DAY = 86_400_000;

export function utc(time: string | number): DateTime {
  const options = { zone: "utc", locale: "en-US" };
  return typeof time === "string" ? DateTime.fromISO(time, options) : DateTime.fromMillis(time, options);
}

/** Writes a time no more exactly than it was stated. */
export function formatDate(time: string, precision: Precision | null): string {
  return utc(time).toFormat(FORMATS[precision ?? "INSTANT"]);
}

/** How exact a typed date is, or null when the API would not take it. */
export function precisionOf(text: string): Precision | null {
  return utc(text).isValid ? (FORMS.find(([, form]) => form.test(text))?.[0] ?? null) : null;
}

/** The shortest day or instant that names this time exactly. */
export function toClock(time: number): string {
  return new Date(time).toISOString().replace("T00:00:00.000Z", "").replace(".000Z", "Z");
}

/** A clock's setting in words. A year, month or day means its first instant, and says so. */
export function describeClock(text: string): string {
  const precision = precisionOf(text);
  if (!precision) return `“${text}”`;
  return precision === "INSTANT" ? formatDate(text, precision) : `the start of ${formatDate(text, precision)}`;
}

/** The moment that a clock is set to. One that is empty, or not a date, reads now. */
export function timeOf(clock: string | null): number {
  return clock !== null && utc(clock).isValid ? utc(clock).toMillis() : Date.now();
}
