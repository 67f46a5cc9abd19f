import type { ReactNode } from "react";
import type { EntityLabelFragment } from "../api/generated.ts";
import { ScreenLink } from "../shell/links.tsx";
import classes from "./entities.module.css";
import { TypeDot } from "./type-dot.tsx";

interface Props {
  readonly entity: EntityLabelFragment;
  readonly to?: "entity" | "explore";
}

export function EntityLink({ entity, to = "entity" }: Props): ReactNode {
  return (
    <ScreenLink to={to} with={{ entity: entity.id }} className={classes.link}>
      <TypeDot type={entity.type} />
      {entity.name}
    </ScreenLink>
  );
}
