"use client";

import { type ReactNode, useEffect } from "react";
import { MissingEntity } from "../entities/missing-entity.tsx";
import { StartingPoints } from "../entities/starting-points.tsx";
import { FactDetails } from "../facts/lazy-details.ts";
import { NEUTRAL, useVocabulary, VocabularyContext } from "../shell/vocabulary.ts";
import { TimeSlider } from "../time/time-slider.tsx";
import { Failure } from "../ui/notice.tsx";
import { EntityPanel } from "./entity-panel.tsx";
import classes from "./explore.module.css";
import { GraphPane, loadCanvas } from "./graph-pane.tsx";
import { PathsPanel } from "./paths-panel.tsx";
import { factsOf } from "./requests.ts";
import { type Scene, useNeighborhood, usePaths } from "./scene.ts";
import { useView } from "./view.ts";

export function Explore(): ReactNode {
  const [{ entity, to, depth, size, relation, type }] = useView();
  // The drawing library arrives while the server is being asked.
  useEffect(() => void loadCanvas(), []);
  if (entity === null) return <StartingPoints />;
  // These call for a new layout. The clocks, the colours and expansions do not.
  const layout = JSON.stringify([depth, size, relation, type]);
  return to === null ? (
    <Around key={entity} entity={entity} layout={layout} />
  ) : (
    <Between key={`${entity} ${to}`} entity={entity} to={to} layout={layout} />
  );
}

interface Props {
  readonly entity: string;
  readonly layout: string;
}

function Around(props: Props): ReactNode {
  const [{ node }] = useView();
  const scene = useNeighborhood(props.entity, props.layout);
  if (scene.drawn?.ends.length === 0) return <MissingEntity id={props.entity} />;
  return (
    <Workbench {...props} scene={scene}>
      <EntityPanel key={node} id={node ?? props.entity} drawn={scene.drawn} />
    </Workbench>
  );
}

function Between({ to, ...props }: Props & { to: string }): ReactNode {
  const paths = usePaths(props.entity, to);
  if (paths.dated?.start === null) return <MissingEntity id={props.entity} />;
  if (paths.dated?.end === null) return <MissingEntity id={to} />;
  return (
    <Workbench {...props} scene={paths}>
      <PathsPanel dated={paths.dated} ever={paths.ever} />
    </Workbench>
  );
}

function Workbench({ entity, layout, scene, children }: Props & { scene: Scene; children: ReactNode }): ReactNode {
  const [view] = useView();
  const vocabulary = useVocabulary();
  if (scene.error) return <Failure what="the graph" error={scene.error} />;
  return (
    <>
      <div className={classes.split}>
        <GraphPane entity={entity} layout={layout} scene={scene} />
        {/* While colours stand for communities, the panel's dots must not claim them for types. */}
        <VocabularyContext value={view.colour === "type" ? vocabulary : { ...vocabulary, colourOf: () => NEUTRAL }}>
          <section className={classes.panel} aria-label={view.to === null ? "Entity" : "Paths"}>
            <div className={classes.scroller}>{children}</div>
            {view.fact !== null && <FactDetails id={view.fact} />}
          </section>
        </VocabularyContext>
      </div>
      <TimeSlider where={factsOf(view, entity)} ready={scene.drawn !== undefined} />
    </>
  );
}
