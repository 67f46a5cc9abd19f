import type { DatedValueFragment, FactDatesFragment, LaneFactFragment } from "../../api/generated.ts";
import { statement } from "../../facts/fact-link.tsx";
import { describePeriod } from "../../facts/period.ts";
import { textWidth } from "../../ui/text-width.ts";
import { formatValue, humanise } from "../../ui/words.ts";
import { factLabel, otherEnd } from "../slots.ts";
import { gapsIn, type Span, spanOf } from "./span.ts";

export interface Bar extends Span {
  readonly id: string;
  readonly kind: "fact" | "value" | "gap";
  readonly label: string;
  /** Its dates, and whatever else must be seen at a glance. */
  readonly note: string;
  readonly fullNote?: string;
  /** The type of the other entity. */
  readonly type?: string;
  readonly inferred?: boolean;
  readonly disputed?: boolean;
  /** The facts that cut it short. */
  readonly successors?: readonly string[];
}

/** In pixels from the left of the lane. */
export interface PlacedBar extends Bar {
  readonly row: number;
  readonly left: number;
  readonly right: number;
  readonly labelLeft: number;
  readonly labelWidth: number;
}

/** How far a start that is not known fades out to the left. */
export const FADE = { unknown: 70, inferred: 22 };
const LEAST_WIDTH = 8;
const WIDEST_LABEL = 420;

export function factBars(facts: readonly LaneFactFragment[], entity: string, event: boolean): Bar[] {
  const bars = facts.map((fact): Bar => {
    const successors = fact.supersededBy.flatMap((cause) => cause.fact ?? []);
    const names = successors.map((other) => {
      if (![other.subject.id, other.object.id].includes(entity)) return statement(other);
      if (other.relation !== fact.relation) return `“${humanise(other.relation)}”`;
      return otherEnd(other, entity).id === otherEnd(fact, entity).id ? "new details" : otherEnd(other, entity).name;
    });
    const replaced = names[0] && `replaced by ${names[0]}`;
    // Within a lane, an arrow says it.
    const arrowed = successors.some((other) => facts.some(({ id }) => id === other.id));
    const notes = [describePeriod(fact, event), fact.disputed && "disputed"];
    return {
      ...dated(fact),
      id: fact.id,
      kind: "fact",
      label: factLabel(fact, entity),
      note: [...notes, !arrowed && replaced].filter(Boolean).join(" · "),
      fullNote: [...notes, replaced].filter(Boolean).join(" · "),
      type: otherEnd(fact, entity).type,
      disputed: fact.disputed,
      successors: successors.map(({ id }) => id),
    };
  });
  return event ? bars : withGaps(bars);
}

export function valueBars(values: readonly DatedValueFragment[]): Bar[] {
  return withGaps(
    values.map((each) => ({
      ...dated(each),
      id: each.id,
      kind: "value",
      label: formatValue(each.value),
      note: describePeriod(each, false),
    })),
  );
}

function dated(dates: FactDatesFragment): Span & { inferred: boolean } {
  return { ...spanOf(dates), inferred: dates.validFromInferred };
}

function withGaps(bars: readonly Bar[]): Bar[] {
  return [
    ...bars,
    ...gapsIn(bars).map((gap): Bar => ({ ...gap, id: `gap ${gap.from}`, kind: "gap", label: "", note: "gap" })),
  ];
}

/** Gives each bar the first row in which neither it nor its label touches another. */
export function place(bars: readonly Bar[], x: (time: number) => number, width: number): PlacedBar[] {
  const rows: [left: number, right: number][][] = [];
  const within = (pixel: number, most = width): number => Math.max(0, Math.min(most, pixel));
  return bars
    .toSorted((a, b) => Math.sign(a.from - b.from) || a.label.localeCompare(b.label))
    .map((bar) => {
      const end = bar.to === Infinity ? width : x(bar.to);
      const start = bar.from === -Infinity ? end - FADE.unknown : x(bar.from) - (bar.inferred ? FADE.inferred : 0);
      const left = within(start, width - LEAST_WIDTH);
      const right = Math.max(within(end), left + LEAST_WIDTH);
      const labelWidth = Math.min(width, WIDEST_LABEL, textWidth(`${bar.label} ${bar.note}`, 12) + 10);
      const labelLeft = within(left, width - labelWidth);
      const [from, to] = [labelLeft, Math.max(right, labelLeft + labelWidth)];
      const free = rows.findIndex((taken) => taken.every(([a, b]) => b <= from + 0.5 || to <= a + 0.5));
      const row = free < 0 ? rows.push([]) - 1 : free;
      rows[row]?.push([from, to]);
      return { ...bar, row, left, right, labelLeft, labelWidth };
    });
}
