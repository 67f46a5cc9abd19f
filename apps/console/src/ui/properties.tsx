import type { ReactNode } from "react";
import classes from "./properties.module.css";

export function Properties({ rows }: { rows: readonly (readonly [string, ReactNode])[] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <dl className={classes.list}>
      {rows.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
