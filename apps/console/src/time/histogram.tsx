import { scaleLinear } from "@visx/scale";
import type { ReactNode } from "react";
import { formatCount } from "../ui/words.ts";
import type { Bucket } from "./activity.ts";
import { DAY, formatDate, toClock } from "./dates.ts";
import classes from "./time.module.css";

interface Props {
  readonly buckets: readonly Bucket[];
  readonly from: number;
  readonly to: number;
  /** Bars after this time are pale. */
  readonly at: number;
}

/** Facts that started, with those that ended on top. It fills its parent. */
export function Histogram({ buckets, from, to, at }: Props): ReactNode {
  const x = scaleLinear({ domain: [from, to], range: [0, 100] });
  const most = Math.max(2, ...buckets.map(({ started, ended }) => started + ended));
  // A lone fact among thousands must still show.
  const heightOf = (count: number): number => count && Math.max(3, (100 * count) / most);
  return (
    <svg
      className={classes.histogram}
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      role="img"
      aria-label="Facts over time"
    >
      {buckets.map((bucket) => {
        const [started, ended] = [heightOf(bucket.started), heightOf(bucket.ended)];
        const across = { x: x(bucket.from), width: Math.max(0.3, 0.85 * (x(bucket.to) - x(bucket.from))) };
        const when = formatDate(toClock(bucket.from), bucket.to - bucket.from < DAY ? "INSTANT" : "DAY");
        return (
          <g key={bucket.from} data-later={bucket.from > at || undefined}>
            <title>{`From ${when}: ${formatCount(bucket.started)} began, ${formatCount(bucket.ended)} ended`}</title>
            <rect className={classes.started} {...across} y={100 - started} height={started} />
            <rect className={classes.ended} {...across} y={100 - started - ended} height={ended} />
          </g>
        );
      })}
    </svg>
  );
}

export function HistogramKeys(): ReactNode {
  return (
    <div className={classes.keys}>
      <span>
        <i className={classes.started} />
        Began
      </span>
      <span>
        <i className={classes.ended} />
        Ended
      </span>
    </div>
  );
}
