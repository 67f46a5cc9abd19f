// Both axes are spaced by event, not by duration, so that a second and a decade can each be seen and clicked.
import type { Precision, SlotVersionFragment } from "../../api/generated.ts";
import { describePeriod } from "../../facts/period.ts";
import { formatDate, toClock, utc } from "../../time/dates.ts";
import { formatValue } from "../../ui/words.ts";
import { factLabel } from "../slots.ts";
import { spanOf } from "../timeline/span.ts";

/** The start of a column or a row, which lasts until the next starts. */
export interface Step {
  readonly time: number;
  readonly label: string;
  /** What a clock is set to, to land in it. */
  readonly clock: string;
}

/** It covers the columns from `left` up to `right`, and the rows from `top` up to `bottom`. */
export interface Version {
  readonly key: string;
  readonly label: string;
  readonly period: string;
  /** Versions with the same label have the same colour. */
  readonly shade: number;
  readonly start: "stated" | "inferred" | "unknown";
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  /** Versions that hold together are on different tracks. */
  readonly track: number;
}

export interface Chart {
  readonly columns: readonly Step[];
  /** The earliest first. */
  readonly rows: readonly (Step & { readonly tracks: number })[];
  readonly versions: readonly Version[];
  /** Whether the slot has versions that are not drawn. */
  readonly partial: boolean;
}

export function chartOf(
  entries: readonly SlotVersionFragment[],
  entity: string,
  event: boolean,
  partial: boolean,
): Chart {
  const items = entries
    .flatMap(({ fact, attributeValue: value }) => [
      ...(fact ? [{ ...fact, label: factLabel(fact, entity) }] : []),
      ...(value ? [{ ...value, label: formatValue(value.value) }] : []),
    ])
    .toReversed();
  const columns = columnsOf(
    items.flatMap((item) => [
      [item.validFrom, item.validFromPrecision],
      [item.validTo, item.validToPrecision],
    ]),
  );
  const rows = rowsOf(items.flatMap(({ recordedFrom, recordedTo }) => [recordedFrom, recordedTo ?? recordedFrom]));
  const labels = [...new Set(items.map(({ label }) => label))];

  const versions: Version[] = [];
  for (const item of items) {
    const { from, to } = spanOf(item);
    const right = to === Infinity ? columns.length : stepAt(columns, to);
    const box = {
      left: from === -Infinity ? right - 1 : stepAt(columns, from),
      right,
      top: stepAt(rows, Date.parse(item.recordedFrom)),
      bottom: item.recordedTo === null ? rows.length : stepAt(rows, Date.parse(item.recordedTo)),
    };
    const beside = versions.filter(
      (v) => v.left < box.right && box.left < v.right && v.top < box.bottom && box.top < v.bottom,
    );
    const taken = new Set(beside.map(({ track }) => track));
    let track = 0;
    while (taken.has(track)) track++;
    versions.push({
      ...box,
      track,
      key: `${item.id} ${item.recordedFrom}`,
      label: item.label,
      period: describePeriod(item, event),
      shade: labels.indexOf(item.label),
      start: item.validFrom === null ? "unknown" : item.validFromInferred ? "inferred" : "stated",
    });
  }
  const tracksIn = (row: number): number =>
    1 + Math.max(0, ...versions.filter(({ top, bottom }) => top <= row && row < bottom).map(({ track }) => track));
  return { columns, rows: rows.map((step, row) => ({ ...step, tracks: tracksIn(row) })), versions, partial };
}

/** The step in which a time lies, or -1 before the first. */
export function stepAt(steps: readonly Step[], time: number): number {
  return steps.findLastIndex((step) => step.time <= time);
}

export function versionsAt({ versions }: Chart, column: number, row: number): Version[] {
  return versions.filter(
    ({ left, right, top, bottom }) => left <= column && column < right && top <= row && row < bottom,
  );
}

function columnsOf(dates: readonly (readonly [string | null, Precision | null])[]): Step[] {
  const labels = new Map(
    dates.flatMap(([date, precision]) => (date ? [[Date.parse(date), formatDate(date, precision)]] : [])),
  );
  const steps = [...labels].sort(([a], [b]) => a - b).map(([time, label]) => ({ time, label, clock: toClock(time) }));
  const before = utc(steps[0]?.time ?? Date.now())
    .startOf("day")
    .minus({ days: 1 });
  return [{ time: -Infinity, label: "Earlier", clock: toClock(before.toMillis()) }, ...steps];
}

/** Each is written exactly enough to differ from the others. */
function rowsOf(commits: readonly string[]): Step[] {
  const times = [...new Set(commits.map((commit) => Date.parse(commit)))].sort((a, b) => a - b);
  const format =
    ["d LLL y", "d LLL y, HH:mm", "d LLL y, HH:mm:ss"].find(
      (each) => new Set(times.map((time) => utc(time).toFormat(each))).size === times.length,
    ) ?? "d LLL y, HH:mm:ss.SSS";
  return times.map((time) => ({ time, label: utc(time).toFormat(format), clock: toClock(time) }));
}
