import { scaleUtc } from "@visx/scale";
import { utc } from "./dates.ts";

/** Round times between two others, each written no more fully than its neighbours need. */
export function ticksBetween(from: number, to: number, about: number): { time: number; label: string }[] {
  return scaleUtc({ domain: [from, to] })
    .ticks(about)
    .map((date, index) => {
      const at = utc(date.getTime());
      const starts = (unit: "year" | "month" | "day"): boolean => at.startOf(unit).equals(at);
      const year = index === 0 ? " y" : "";
      const format = starts("year") ? "y" : starts("month") ? `LLL${year}` : starts("day") ? `d LLL${year}` : "HH:mm";
      return { time: date.getTime(), label: at.toFormat(format) };
    });
}
