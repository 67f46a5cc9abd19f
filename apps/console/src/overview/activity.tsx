import type { ReactNode } from "react";
import { useScope } from "../shell/scope.ts";
import { useBuckets } from "../time/activity.ts";
import { timeOf } from "../time/dates.ts";
import { Histogram, HistogramKeys } from "../time/histogram.tsx";
import { ticksBetween } from "../time/ticks.ts";
import classes from "./overview.module.css";

export function Activity(): ReactNode {
  const { asOf } = useScope();
  const buckets = useBuckets(null);
  if (!buckets) return null;
  const [from, to] = [buckets[0]?.from, buckets.at(-1)?.to];
  if (from === undefined || to === undefined) return <p className={classes.quiet}>No fact has a start yet.</p>;
  return (
    <>
      <div className={classes.chart}>
        <Histogram buckets={buckets} from={from} to={to} at={timeOf(asOf)} />
      </div>
      <div className={classes.axis}>
        {ticksBetween(from, to, 7).map(({ time, label }) => (
          <span key={time} style={{ left: `${(100 * (time - from)) / (to - from)}%` }}>
            {label}
          </span>
        ))}
      </div>
      <HistogramKeys />
    </>
  );
}
