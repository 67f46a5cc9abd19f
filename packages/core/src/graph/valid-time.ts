// Which rows hold at `asOf`, or during an interval. These rules are written here alone, as data that stores match.
import { badInput } from "../errors.ts";
import type { Condition, Where } from "../store/query.ts";
import { BEGINNING, endOfUnit, FOREVER, formatMoment } from "../time/moment.ts";
import { believed } from "./recorded-time.ts";
import type { Interval, Validity, When } from "./requests.ts";
import type { Fact } from "./results.ts";
import type { View } from "./view.ts";

export interface FactTimes {
  readonly where: Where<"facts">;
  readonly conditions: readonly Condition<"facts">[];
}

export function factTimes(view: View, { validity, during }: When): FactTimes {
  const { where, conditions } = byValidity(view, validity ?? (during ? "ALL" : "VALID"));
  if (!during) return { where, conditions };
  const { from, to } = boundsOf(during);
  // What an index can tell of the overlap, so that it spares reading most rows outside it.
  const near = { validFrom: { lt: to }, until: { gt: from } };
  return { where: { ...near, ...where }, conditions: [...conditions, overlaps(during)] };
}

function byValidity({ asOf, knownAt }: View, validity: Validity): FactTimes {
  // What had lapsed when it was recorded is over at every `asOf` from then on.
  const lapsed = asOf >= knownAt ? false : undefined;
  switch (validity) {
    case "VALID":
      return { where: { lapsed, validFrom: { gt: BEGINNING, lte: asOf }, until: { gt: asOf } }, conditions: [] };
    case "UPCOMING":
      return { where: { lapsed, validFrom: { gt: asOf } }, conditions: [] };
    case "ENDED": {
      // An event has no `until`, so it counts as ended only when its start is unknown.
      const overOrUnstarted = { any: [{ where: { until: { lte: asOf } } }, { where: { validFrom: BEGINNING } }] };
      return { where: { validFrom: { lte: asOf }, validTo: { lte: asOf } }, conditions: [overOrUnstarted] };
    }
    case "ALL":
      return { where: {}, conditions: [] };
  }
}

/** Which of the lists of `byValidity` a fact is in. One with an unknown start is in none until it ends. */
export function validityOf(
  { validFrom, validTo, until }: Fact,
  { asOf }: Pick<View, "asOf">,
): Exclude<Validity, "ALL"> | null {
  if (validFrom === BEGINNING) return validTo <= asOf ? "ENDED" : null;
  if (validFrom > asOf) return "UPCOMING";
  return until > asOf ? "VALID" : "ENDED";
}

/** With an unknown start, all that is known is that it held in the instant before its end. */
export function overlaps(interval: Interval): Condition<"facts"> & Condition<"values"> {
  const { from, to } = boundsOf(interval);
  return {
    any: [
      { where: { validFrom: { gt: BEGINNING, lt: to }, validTo: { gt: from } } },
      { where: { validFrom: BEGINNING, validTo: { gt: from, lte: to } } },
    ],
  };
}

export function boundsOf({ from, to }: Interval): { from: number; to: number } {
  const start = from?.at ?? BEGINNING;
  if (!to || to.at > start) return { from: start, to: to?.at ?? FOREVER };
  const end = endOfUnit(to.at, to.precision);
  if (end > start) return { from: start, to: end };
  throw badInput(
    `The interval of "during" starts at ${formatMoment(start, from?.precision)}, after its end at ${formatMoment(to.at, to.precision)}.`,
  );
}

/** The one row of each entity that exists at the view. */
export function entityTimes(view: View): Where<"entities"> {
  return { ...believed(view), validFrom: { lte: view.asOf }, validTo: { gt: view.asOf } };
}

/** The one value that each attribute has at the view. */
export function valueTimes(view: View): Where<"values"> {
  return { ...believed(view), validFrom: { gt: BEGINNING }, since: { lte: view.asOf }, validTo: { gt: view.asOf } };
}

/** When an episode must have been stated to be listed. */
export function statedBy(view: View): { lte: number } | undefined {
  return view.asOfGiven ? { lte: view.asOf } : undefined;
}
