import type { ReactNode } from "react";
import { TypeDot } from "../entities/type-dot.tsx";
import classes from "./graph.module.css";
import type { Neighborhood } from "./picture.ts";

export function Legend({ neighborhood: { entities, facts } }: { neighborhood: Neighborhood }): ReactNode {
  const types = [...new Set(entities.map(({ type }) => type))].sort();
  return (
    <ul className={classes.legend} aria-label="Legend">
      {types.map((type) => (
        <li key={type}>
          <TypeDot type={type} /> {type} <span>{entities.filter((entity) => entity.type === type).length}</span>
        </li>
      ))}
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
