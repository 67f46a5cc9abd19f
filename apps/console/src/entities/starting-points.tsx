import { Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { StartingPointsDocument } from "../api/generated.ts";
import { ScreenLink } from "../shell/links.tsx";
import { useAddress, useScope } from "../shell/scope.ts";
import { describeClock } from "../time/dates.ts";
import { Failure, Loading, Notice } from "../ui/notice.tsx";
import { counted } from "../ui/words.ts";
import classes from "./entities.module.css";
import { EntityHint } from "./entity-hint.tsx";

const SHOWN = 36;

export function StartingPoints(): ReactNode {
  const scope = useScope();
  const [, setView] = useAddress();
  const { data, error } = useOperation(StartingPointsDocument, { ...scope }, { keepWhileSame: ["group"] });
  if (error) return <Failure what="the entities" error={error} />;
  if (!data) return <Loading what="the entities" />;

  const { totalCount } = data.entities;
  const nodes = data.entities.nodes.toSorted((a, b) => b.ever.totalCount - a.ever.totalCount).slice(0, SHOWN);
  if (totalCount === 0 && scope.knownAt !== null) {
    return (
      <Notice
        title="Nothing was known yet"
        action={{ label: "Show what is known now", run: () => void setView({ knownAt: null }) }}
      >
        The group “{scope.group}” had no entities at {describeClock(scope.knownAt)}.
      </Notice>
    );
  }
  if (totalCount === 0) {
    return (
      <Notice title={`The group “${scope.group}” is empty`}>
        It has no entities yet. <ScreenLink to="overview">Overview</ScreenLink> shows how to begin.
      </Notice>
    );
  }
  return (
    <div className={classes.start}>
      <Title order={1} fz={18}>
        Start from an entity
      </Title>
      <Text size="sm" c="dimmed" mt={2} mb="md">
        “{scope.group}” has {counted(totalCount, "entity", "entities")}.
        {totalCount > nodes.length && ` Here are ${nodes.length}; press / to find any other.`}
      </Text>
      <ul>
        {nodes.map((entity) => (
          <li key={entity.id}>
            <button type="button" onClick={() => setView({ entity: entity.id }, { history: "push" })}>
              <EntityHint entity={entity} />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
