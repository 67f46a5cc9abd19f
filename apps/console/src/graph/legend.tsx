import type { ReactNode } from "react";
import classes from "./graph.module.css";
import type { Subgraph } from "./picture.ts";

export interface LegendKey {
  readonly label: string;
  readonly colour: string;
}

const MOST_KEYS = 8;

/** `keys` has one key for each entity drawn. */
export function Legend({ keys, facts }: { keys: readonly LegendKey[]; facts: Subgraph["facts"] }): ReactNode {
  const counts = [...new Map(keys.map((key) => [key.label, key])).values()]
    .map((key) => ({ ...key, count: keys.filter(({ label }) => label === key.label).length }))
    .sort((a, b) => b.count - a.count || a.label.localeCompare(b.label));
  const rest = counts.slice(MOST_KEYS).map(({ label }) => label);
  return (
    <ul className={classes.legend} aria-label="Legend">
      {counts.slice(0, MOST_KEYS).map(({ label, colour, count }) => (
        <li key={label} title={label}>
          <i className={classes.swatch} style={{ background: colour }} /> <span className={classes.key}>{label}</span>{" "}
          <span>{count}</span>
        </li>
      ))}
      {rest.length > 0 && <li title={rest.join("\n")}>and {rest.length} more</li>}
      {facts.some(({ validity }) => validity !== "VALID") && (
        <li>
          <i className={classes.dashed} /> Not true on this date
        </li>
      )}
      {facts.some(({ disputed }) => disputed) && (
        <li>
          <i className={classes.disputed} /> Disputed
        </li>
      )}
    </ul>
  );
}
