import { scaleUtc } from "@visx/scale";
import { ticksBetween } from "../../time/ticks.ts";
import type { Span } from "./span.ts";

/** What all the lanes share: the stretch of time on screen, and where each moment lies. */
export interface Ruler {
  readonly span: Span;
  readonly zoomed: boolean;
  readonly width: number;
  readonly ticks: readonly { readonly time: number; readonly label: string }[];
  x(time: number): number;
}

export function rulerOf(span: Span, zoomed: boolean, width: number): Ruler {
  const scale = scaleUtc<number>({ domain: [span.from, span.to], range: [0, width] });
  const ticks = ticksBetween(span.from, span.to, Math.max(2, Math.floor(width / 100)));
  return { span, zoomed, width, ticks, x: (time) => scale(time) };
}
