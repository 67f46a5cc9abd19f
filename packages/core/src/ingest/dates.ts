import { badInput } from "../errors.ts";
import type { ClaimRow } from "../store/rows.ts";
import { BEGINNING, endOfUnit, FOREVER, formatMoment, type Moment } from "../time/moment.ts";

export type ClaimDates = Pick<
  ClaimRow,
  "kind" | "validFrom" | "validFromPrecision" | "validFromInferred" | "validTo" | "validToPrecision"
>;

/** When the unit of `to` contains `from`, the claim runs to the end of that unit. */
export function bounded(from: Moment, to: Moment): ClaimDates {
  const unitEnd = endOfUnit(to.at, to.precision);
  if (from.at >= unitEnd) {
    throw badInput(
      `It starts in ${formatMoment(from.at, from.precision)}, after it ends in ${formatMoment(to.at, to.precision)}.`,
    );
  }
  return { ...open(from), kind: "bounded", validTo: from.at < to.at ? to.at : unitEnd, validToPrecision: to.precision };
}

export function open({ at, precision }: Moment): ClaimDates {
  return {
    kind: "open",
    validFrom: at,
    validFromPrecision: precision,
    validFromInferred: false,
    validTo: FOREVER,
    validToPrecision: null,
  };
}

export function undated(stated: Moment, event: boolean): ClaimDates {
  return event
    ? { ...bounded(stated, stated), validFromInferred: true }
    : { ...open(stated), kind: "undated", validFromInferred: true };
}

/** With no precision an ending has no unit, so it ends only what started before it. */
export function ending(at: number, precision: Moment["precision"] | null): ClaimDates {
  return {
    kind: "ending",
    validFrom: BEGINNING,
    validFromPrecision: null,
    validFromInferred: false,
    validTo: at,
    validToPrecision: precision,
  };
}

/** Null for an undated claim, whose start is not known until its episode is stated. An event covers its own date. */
export function datesOf(from: Moment | null, to: Moment | null, event: boolean): ClaimDates | null {
  if (from && to) return bounded(from, to);
  const only = from ?? to;
  if (!only) return null;
  if (event) return bounded(only, only);
  return from ? open(from) : ending(only.at, only.precision);
}
