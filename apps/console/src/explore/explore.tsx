"use client";

import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { EntityDocument } from "../api/generated.ts";
import { EntityPanel } from "../entities/entity-panel.tsx";
import { StartingPoints } from "../entities/starting-points.tsx";
import { GraphPane } from "../graph/graph-pane.tsx";
import { type Scope, useScope } from "../shell/scope.ts";
import classes from "../shell/shell.module.css";
import { useChanges } from "../time/changes.ts";
import { describeClock } from "../time/dates.ts";
import { TimeSlider } from "../time/time-slider.tsx";
import { Failure, Loading, Notice } from "../ui/notice.tsx";
import { useView } from "./view.ts";

export function Explore(): ReactNode {
  const scope = useScope();
  const [{ entity }] = useView();
  return (
    <>
      <TimeSlider changes={useChanges(scope, entity)} />
      {entity === null ? <StartingPoints /> : <EntityView key={`${scope.group} ${entity}`} scope={scope} id={entity} />}
    </>
  );
}

function EntityView({ scope, id }: { scope: Scope; id: string }): ReactNode {
  const [, setView] = useView();
  const { data, error } = useOperation(EntityDocument, { ...scope, id }, { keepWhileSame: ["group", "id"] });
  if (error) return <Failure what="this entity" error={error} />;
  if (data?.entity === null && data.latest && scope.knownAt !== null) {
    return (
      <Notice
        title={`${data.latest.name} was not known yet`}
        action={{ label: "Show what is known now", run: () => void setView({ knownAt: null }) }}
      >
        Nothing had been recorded about this entity at {describeClock(scope.knownAt)}.
      </Notice>
    );
  }
  if (data?.entity === null) {
    return (
      <Notice
        title="No such entity"
        action={{ label: "Browse this group", run: () => void setView({ entity: null, fact: null }) }}
      >
        The group “{scope.group}” has no entity with the id “{id}”.
      </Notice>
    );
  }
  return (
    <div className={classes.split}>
      <GraphPane scope={scope} entity={id} />
      <section className={classes.panel} aria-label="Entity">
        {data ? <EntityPanel scope={scope} entity={data.entity} /> : <Loading what="this entity" />}
      </section>
    </div>
  );
}
