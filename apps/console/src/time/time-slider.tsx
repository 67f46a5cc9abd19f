import { ActionIcon, Slider } from "@mantine/core";
import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { useView } from "../explore/view.ts";
import type { Changes } from "./changes.ts";
import { DAY, formatDate, toClock, utc } from "./dates.ts";
import classes from "./time.module.css";

const YEAR_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
const MOST_YEAR_LABELS = 8;

/** Moves "True on" by days, or from one change to the next. */
export function TimeSlider({ changes: { times, complete } }: { changes: Changes }): ReactNode {
  const [{ asOf }, setView] = useView();
  const now = Date.now();
  const at = asOf !== null && utc(asOf).isValid ? utc(asOf).toMillis() : now;

  // The range ignores the clock itself, or the track would stretch under the pointer.
  const start = utc(Math.min(times[0] ?? now - 3650 * DAY, now) - DAY).startOf("year");
  // A far end, such as a 99-year lease, must not squeeze the past into a corner.
  const horizon = now + Math.max(730 * DAY, (now - start.toMillis()) / 4);
  const end = utc(Math.min(horizon, Math.max(times.at(-1) ?? now, now)));
  const [min, max] = [dayOf(start.toMillis()), dayOf(end.toMillis())];
  const step = YEAR_STEPS.find((years) => (end.year - start.year) / years < MOST_YEAR_LABELS) ?? 50_000;
  const marks = [];
  for (let year = Math.ceil(start.year / step) * step; year <= end.year; year += step) {
    marks.push({ value: dayOf(start.set({ year }).toMillis()), label: year });
  }

  function stepButton(label: string, to: number | undefined, icon: ReactNode): ReactNode {
    return (
      <ActionIcon
        variant="default"
        size={30}
        aria-label={label}
        title={complete ? label : "There are too many changes to step through"}
        disabled={to === undefined}
        onClick={() => to !== undefined && setView({ asOf: toClock(to) })}
      >
        {icon}
      </ActionIcon>
    );
  }

  const changes = complete ? times : [];
  const previous = changes.findLast((time) => time < at);
  const next = changes.find((time) => time > at);
  return (
    <>
      <ActionIcon.Group>
        {stepButton("Previous change", previous, <ChevronLeft size={16} />)}
        {stepButton("Next change", next, <ChevronRight size={16} />)}
      </ActionIcon.Group>
      <div className={classes.slider}>
        <div className={classes.changes} aria-hidden>
          {[...new Set(changes.filter((time) => time <= horizon).map(dayOf))].map((day) => (
            <span key={day} style={{ left: `${(100 * (day - min)) / (max - min)}%` }} />
          ))}
        </div>
        <Slider
          classNames={{ markLabel: classes.year, mark: classes.mark }}
          size={4}
          thumbSize={14}
          min={min}
          max={max}
          marks={marks}
          label={null}
          value={Math.min(max, Math.max(min, dayOf(at)))}
          thumbLabel="True on, by day"
          thumbValueText={(day) => formatDate(toClock(day * DAY), "DAY")}
          onChange={(day) => setView({ asOf: day === dayOf(now) ? null : toClock(day * DAY) })}
        />
      </div>
    </>
  );
}

function dayOf(time: number): number {
  return Math.floor(time / DAY);
}
