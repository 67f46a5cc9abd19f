import { Group, Title } from "@mantine/core";
import type { ReactNode } from "react";
import type { EntityQuery } from "../api/generated.ts";
import { useView } from "../explore/view.ts";
import { FactDetails } from "../facts/fact-details.tsx";
import { FactList } from "../facts/fact-list.tsx";
import type { Scope } from "../shell/scope.ts";
import { Properties } from "../ui/properties.tsx";
import { attributePairs } from "../ui/words.ts";
import classes from "./entities.module.css";
import { TypeDot } from "./type-dot.tsx";

export function EntityPanel({
  scope,
  entity,
}: {
  scope: Scope;
  entity: NonNullable<EntityQuery["entity"]>;
}): ReactNode {
  const [{ fact }] = useView();
  const aliases = entity.aliases.filter((alias) => alias !== entity.name);
  const rows = attributePairs(entity.attributes);
  if (aliases.length > 0) rows.unshift(["Also called", aliases.join(" · ")]);
  return (
    <>
      <div className={classes.scroller}>
        <div className={classes.heading}>
          <div>
            <Group gap={6} c="dimmed" fz="xs">
              <TypeDot type={entity.type} /> {entity.type}
            </Group>
            <Title order={1} fz={19} lineClamp={3}>
              {entity.name}
            </Title>
          </div>
          <Properties rows={rows} />
        </div>
        <FactList scope={scope} entity={entity} current={entity.current.totalCount} ever={entity.ever.totalCount} />
      </div>
      {fact !== null && <FactDetails id={fact} />}
    </>
  );
}
