import type { FactDatesFragment } from "../api/generated.ts";
import { formatDate, utc } from "../time/dates.ts";

const UNITS = { YEAR: "years", MONTH: "months", DAY: "days", INSTANT: "milliseconds" } as const;

/** When a fact held, in a few words and no more exactly than it was stated. Times of day are left to the details. */
export function describePeriod(fact: FactDatesFragment, event: boolean): string {
  const short = (time: string, precision: FactDatesFragment["validFromPrecision"]): string =>
    formatDate(time, precision === "INSTANT" || precision === null ? "DAY" : precision);
  const from = fact.validFrom && short(fact.validFrom, fact.validFromPrecision);
  const to = fact.validTo && short(fact.validTo, fact.validToPrecision);

  if (from === null) return to === null ? "dates unknown" : `unknown start – ${to}`;
  const start = fact.validFromInferred ? `by ${from}` : from;
  if (coversOneUnit(fact) || from === to) return start;
  if (to !== null) return `${start} – ${to}`;
  if (event) return start;
  return fact.validFromInferred ? `since ${from} or earlier` : `from ${from}`;
}

/** A fact's start and end in full, with what is unknown or inferred about them. */
export function dateRows(fact: FactDatesFragment, event: boolean): [string, string][] {
  const stated = fact.validFrom === null ? "Unknown" : formatDate(fact.validFrom, fact.validFromPrecision);
  const from = fact.validFromInferred ? `${stated} or earlier (inferred from when it was stated)` : stated;
  if (coversOneUnit(fact) || (event && fact.validTo === null)) return [["When", from]];
  return [
    ["From", from],
    ["Until", fact.validTo === null ? "No end is known" : formatDate(fact.validTo, fact.validToPrecision)],
  ];
}

/** "From 2019 to 2019" is stored as ending when 2020 begins, but 2020 was never stated. */
function coversOneUnit({ validFrom, validFromPrecision, validTo }: FactDatesFragment): boolean {
  if (validFrom === null || validTo === null) return false;
  return utc(validFrom)
    .plus({ [UNITS[validFromPrecision ?? "INSTANT"]]: 1 })
    .equals(utc(validTo));
}
