import { useElementSize } from "@mantine/hooks";
import type { ReactNode } from "react";
import { textWidth } from "../ui/text-width.ts";
import { shorten } from "../ui/words.ts";
import classes from "./graph.module.css";
import type { Subgraph } from "./picture.ts";

export interface LegendKey {
  readonly label: string;
  readonly colour: string;
}

const LONGEST_LABEL = 24;

/** `keys` has one key for each entity drawn. */
export function Legend({ keys, facts }: { keys: readonly LegendKey[]; facts: Subgraph["facts"] }): ReactNode {
  const counts = [...new Map(keys.map((key) => [key.label, key])).values()]
    .map((key) => ({ ...key, count: keys.filter(({ label }) => label === key.label).length }))
    .sort((a, b) => b.count - a.count || a.label.localeCompare(b.label));
  const { ref, width } = useElementSize<HTMLUListElement>();
  const dashed = facts.some(({ validity }) => validity !== "VALID");
  const disputed = facts.some((fact) => fact.disputed);

  // It has two lines, the second shared with what follows the keys.
  const lines = [width, width - 90 - (dashed ? 160 : 0) - (disputed ? 90 : 0)];
  let fitting = 0;
  for (let room of lines) {
    for (const { label } of counts.slice(fitting)) {
      room -= textWidth(shorten(label, LONGEST_LABEL), 12) + 52;
      if (room < 0) break;
      fitting++;
    }
  }
  const rest = counts.slice(fitting).map(({ label }) => label);
  return (
    <ul ref={ref} className={classes.legend} aria-label="Legend">
      {counts.slice(0, fitting).map(({ label, colour, count }) => (
        <li key={label} title={label}>
          <i className={classes.swatch} style={{ background: colour }} /> {shorten(label, LONGEST_LABEL)}{" "}
          <span>{count}</span>
        </li>
      ))}
      {width > 0 && rest.length > 0 && <li title={rest.join("\n")}>and {rest.length} more</li>}
      {dashed && (
        <li>
          <i className={classes.dashed} /> Not true on this date
        </li>
      )}
      {disputed && (
        <li>
          <i className={classes.disputed} /> Disputed
        </li>
      )}
    </ul>
  );
}
