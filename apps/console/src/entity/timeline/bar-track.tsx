import type { CSSProperties, ReactNode } from "react";
import { useOpenFact } from "../../facts/fact-link.tsx";
import { useAddress } from "../../shell/scope.ts";
import { useVocabulary } from "../../shell/vocabulary.ts";
import { type Bar, FADE, type PlacedBar, place } from "./bars.ts";
import type { Ruler } from "./ruler.ts";
import classes from "./timeline.module.css";

const ROW = 34;
/** From the top of a row to the middle of its bar. */
const BAR_Y = 26;

export function BarTrack({ bars, ruler }: { bars: readonly Bar[]; ruler: Ruler }): ReactNode {
  const visible = bars.filter(({ from, to }) => to > ruler.span.from && from < ruler.span.to);
  const placed = place(visible, ruler.x, ruler.width);
  const height = ROW * (Math.max(0, ...placed.map(({ row }) => row)) + 1) + 4;
  const handovers = placed
    .filter(({ to }) => to <= ruler.span.to)
    .flatMap((bar) => placed.filter(({ id }) => bar.successors?.includes(id)).map((next) => [bar, next] as const));
  return (
    <div className={classes.bars} style={{ height }}>
      {placed.map((bar) => (
        <BarMark key={bar.id} bar={bar} />
      ))}
      <svg width={ruler.width} height={height} aria-hidden>
        {handovers.map(([bar, next]) => {
          const [x, from, to] = [bar.right - 2, bar.row * ROW + BAR_Y, next.row * ROW + BAR_Y];
          return <path key={bar.id + next.id} d={`M${x},${from}V${to}m-2,-5l7,5l-7,5z`} />;
        })}
      </svg>
    </div>
  );
}

function BarMark({ bar }: { bar: PlacedBar }): ReactNode {
  const [{ fact }] = useAddress();
  const openFact = useOpenFact();
  const { colourOf } = useVocabulary();
  const start = bar.from === -Infinity ? "unknown" : bar.inferred ? "inferred" : undefined;
  const shared = {
    className: classes.bar,
    title: bar.kind === "gap" ? "Nothing is known to have held then" : `${bar.label}, ${bar.fullNote ?? bar.note}`,
    "data-kind": bar.kind,
    style: {
      top: bar.row * ROW,
      left: bar.labelLeft,
      width: Math.max(bar.labelWidth, bar.right - bar.labelLeft),
      "--colour": bar.disputed ? "var(--bad)" : bar.type && colourOf(bar.type),
      "--fade": start && `${FADE[start]}px`,
    } as CSSProperties,
  };
  const content = (
    <>
      <span className={classes.caption}>
        <b>{bar.label}</b> <span>{bar.note}</span>
      </span>
      <i
        data-start={start}
        data-open={bar.to === Infinity || undefined}
        style={{ left: bar.left - bar.labelLeft, width: bar.right - bar.left - 1 }}
      />
    </>
  );
  if (bar.kind !== "fact") return <div {...shared}>{content}</div>;
  return (
    <button
      type="button"
      {...shared}
      aria-label={shared.title}
      aria-pressed={fact === bar.id}
      onClick={() => openFact(fact === bar.id ? null : bar.id)}
    >
      {content}
    </button>
  );
}
