import type { FactDatesFragment } from "../../api/generated.ts";
import { DAY } from "../../time/dates.ts";

/** A stretch of valid time, in milliseconds. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** An unknown start and an open end are infinite. */
export function spanOf({ validFrom, validTo }: Pick<FactDatesFragment, "validFrom" | "validTo">): Span {
  return {
    from: validFrom === null ? -Infinity : Date.parse(validFrom),
    to: validTo === null ? Infinity : Date.parse(validTo),
  };
}

/** All the known dates with a margin, and today as well if anything is still open. */
export function extentOf(spans: readonly Span[], now: number): Span {
  const times = spans.flatMap(({ from, to }) => [from, to === Infinity ? now : to]).filter(Number.isFinite);
  const [first, last] = times.length > 0 ? [Math.min(...times), Math.max(...times)] : [now, now];
  const length = Math.max(last - first, 30 * DAY);
  const lead = spans.some(({ from }) => from === -Infinity) ? 0.14 : 0.04;
  return { from: Math.floor(first - lead * length), to: Math.ceil(first + 1.04 * length) };
}

/** The stretches between the first start and the last end in which none of the spans holds. */
export function gapsIn(spans: readonly Span[]): Span[] {
  const gaps: Span[] = [];
  let reached: number | undefined;
  // Of a span with an unknown start, only the end is certain.
  const certain = spans.map(({ from, to }) => ({
    from: Number.isFinite(from) ? from : to,
    to,
    known: from > -Infinity,
  }));
  for (const { from, to, known } of certain.toSorted((a, b) => a.from - b.from)) {
    if (known && reached !== undefined && from > reached) gaps.push({ from: reached, to: from });
    reached = Math.max(reached ?? to, to);
  }
  return gaps;
}

/** The span scaled about its middle, then moved by a share of its length. It stays inside `bounds`, or is null if it would fill them. */
export function moved({ from, to }: Span, bounds: Span, scale: number, shift = 0): Span | null {
  const length = Math.max(60_000, Math.round((to - from) * scale));
  if (length >= bounds.to - bounds.from) return null;
  const wanted = Math.round((from + to - length) / 2 + shift * length);
  const start = Math.min(Math.max(wanted, bounds.from), bounds.to - length);
  return { from: start, to: start + length };
}

export function intervalOf({ from, to }: Span): { from: string; to: string } {
  return { from: new Date(from).toISOString(), to: new Date(to).toISOString() };
}
