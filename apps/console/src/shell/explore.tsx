import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { EntityDocument } from "../api/generated.ts";
import { EntityPanel } from "../entities/entity-panel.tsx";
import { StartingPoints } from "../entities/starting-points.tsx";
import { GraphPane } from "../graph/graph-pane.tsx";
import { useChanges } from "../time/changes.ts";
import { describeClock } from "../time/dates.ts";
import { TimeBar } from "../time/time-bar.tsx";
import { Failure, Loading, Notice } from "../ui/notice.tsx";
import type { Scope } from "./scope.ts";
import classes from "./shell.module.css";
import { useView } from "./view.ts";

export function Explore({ scope }: { scope: Scope }): ReactNode {
  const [{ entity }] = useView();
  return (
    <>
      <TimeBar changes={useChanges(scope, entity)} />
      {entity === null ? (
        <StartingPoints scope={scope} />
      ) : (
        <EntityView key={`${scope.group} ${entity}`} scope={scope} id={entity} />
      )}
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
