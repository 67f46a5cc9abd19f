import type { ReactNode } from "react";
import { useOperation } from "../../api/client.ts";
import { type FactWhere, LaneHistogramDocument } from "../../api/generated.ts";
import { useScope } from "../../shell/scope.ts";
import { formatDate } from "../../time/dates.ts";
import { Failure } from "../../ui/notice.tsx";
import { counted, formatCount } from "../../ui/words.ts";
import { useEntityView } from "../view.ts";
import type { Ruler } from "./ruler.ts";
import { intervalOf } from "./span.ts";
import classes from "./timeline.module.css";

const HEIGHT = 44;

/** A lane with too many facts to name: how many events happened, or how many facts held, in each step of time. */
export function DensityTrack({ where, event, ruler }: { where: FactWhere; event: boolean; ruler: Ruler }): ReactNode {
  const { group, knownAt } = useScope();
  const [, setView] = useEntityView();
  const { data, error } = useOperation(
    LaneHistogramDocument,
    { group, knownAt, where, during: intervalOf(ruler.span) },
    { keepWhileSame: ["group", "where"] },
  );
  if (error) return <Failure what="this lane" error={error} />;
  const steps = (data?.factHistogram ?? []).map((step) => ({
    ...step,
    count: event ? step.started : step.valid + step.ended,
  }));
  const peak = Math.max(0, ...steps.map(({ count }) => count));
  return (
    <svg
      className={classes.density}
      width={ruler.width}
      height={HEIGHT}
      role="img"
      aria-label={`Facts over time, at most ${formatCount(peak)} in one step`}
    >
      {steps
        .filter(({ count }) => count > 0)
        .map(({ from, to, count }) => {
          const x = ruler.x(Date.parse(from));
          const width = Math.max(1, ruler.x(Date.parse(to)) - x - 1);
          const height = Math.max(2, ((HEIGHT - 8) * count) / peak);
          const precision = from.includes("T00:00") && to.includes("T00:00") ? "DAY" : "INSTANT";
          return (
            // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard zooms with the timeline's buttons.
            <g key={from} onClick={() => setView({ from: new Date(from), to: new Date(to) }, { history: "push" })}>
              <title>{`${counted(count, "fact")} from ${formatDate(from, precision)} until ${formatDate(to, precision)}. Click to zoom in.`}</title>
              <rect x={x} width={width} height={HEIGHT} />
              <rect x={x} y={HEIGHT - height} width={width} height={height} rx={1} />
            </g>
          );
        })}
    </svg>
  );
}
