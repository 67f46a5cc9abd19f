import { Anchor, SegmentedControl } from "@mantine/core";
import dynamic from "next/dynamic";
import { type ReactNode, useMemo } from "react";
import { useOperation } from "../api/client.ts";
import { NeighborhoodDocument } from "../api/generated.ts";
import { GRAPH_SIZES, useView } from "../explore/view.ts";
import type { Scope } from "../shell/scope.ts";
import { useVocabulary } from "../shell/vocabulary.ts";
import { FONT } from "../ui/font.ts";
import { Failure, Loading } from "../ui/notice.tsx";
import { counted } from "../ui/words.ts";
import classes from "./graph.module.css";
import { Legend } from "./legend.tsx";
import { toPicture } from "./picture.ts";

// Labels are measured once, so the font has to be there first.
const GraphCanvas = dynamic(
  async () => {
    const [module] = await Promise.all([import("./graph-canvas.tsx"), document.fonts.load(`13px ${FONT}`)]);
    return module.GraphCanvas;
  },
  { ssr: false, loading: () => <Loading what="the graph" /> },
);

export function GraphPane({ scope, entity }: { scope: Scope; entity: string }): ReactNode {
  const [{ all, depth, size }, setView] = useView();
  const vocabulary = useVocabulary();
  const variables = { ...scope, entity, depth, first: size };
  const options = { keepWhileSame: ["group", "entity", "depth", "first"] } as const;
  const everything = useOperation(NeighborhoodDocument, { ...variables, asOf: null, validity: "ALL" }, options);
  const dated = useOperation(NeighborhoodDocument, { ...variables, validity: all ? "ALL" : "VALID" }, options);

  const [whole, shown] = [everything.data?.neighborhood, dated.data?.neighborhood];
  // A truncated view of all times may lack much of what is shown, which is then the better thing to lay out.
  const frame = whole?.truncated && shown && shown.entities.length > size / 2 ? shown : whole;
  // The first entity is the one asked for, under its surviving id if it has been merged.
  const pictures = useMemo(
    () =>
      frame &&
      shown && {
        frame: toPicture(frame, frame.entities[0]?.id ?? entity, vocabulary),
        picture: toPicture(shown, shown.entities[0]?.id ?? entity, vocabulary),
      },
    [frame, shown, entity, vocabulary],
  );
  const error = dated.error ?? everything.error;
  const summary =
    shown && `${counted(shown.entities.length, "entity", "entities")}, ${counted(shown.facts.length, "fact")}`;
  const larger = GRAPH_SIZES.find((next) => next > size);

  return (
    <section className={classes.pane} aria-label="Neighborhood" aria-busy={dated.isFetching}>
      <div className={classes.toolbar}>
        <SegmentedControl
          size="xs"
          aria-label="Depth"
          value={depth}
          onChange={(value) => setView({ depth: value })}
          data={[
            { value: 1 as const, label: "1 hop" },
            { value: 2 as const, label: "2 hops" },
          ]}
        />
        <span>{summary}</span>
        {shown?.truncated && (
          <span className={classes.truncated}>
            Not everything is drawn.{" "}
            {larger ? (
              <Anchor component="button" inherit underline="always" onClick={() => setView({ size: larger })}>
                Draw up to {larger} entities
              </Anchor>
            ) : (
              "The list has all of this entity’s facts."
            )}
          </span>
        )}
      </div>
      {error ? (
        <Failure what="the graph" error={error} />
      ) : pictures && shown ? (
        <>
          <GraphCanvas key={`${depth} ${size}`} {...pictures} description={`Graph of ${summary}`} />
          <Legend neighborhood={shown} />
        </>
      ) : (
        <Loading what="the graph" />
      )}
    </section>
  );
}
