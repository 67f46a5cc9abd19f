import { Anchor, SegmentedControl } from "@mantine/core";
import dynamic from "next/dynamic";
import { type ReactNode, useMemo, useRef } from "react";
import type { Taps } from "../graph/drawing.ts";
import classes from "../graph/graph.module.css";
import type { GraphCanvas as Canvas, CanvasHandle } from "../graph/graph-canvas.tsx";
import { Legend } from "../graph/legend.tsx";
import { toPicture } from "../graph/picture.ts";
import { ScreenLink } from "../shell/links.tsx";
import { useVocabulary } from "../shell/vocabulary.ts";
import { FONT } from "../ui/font.ts";
import { Loading } from "../ui/notice.tsx";
import { counted } from "../ui/words.ts";
import { useColouring } from "./colouring.ts";
import { ExportMenu } from "./export-menu.tsx";
import { Filters } from "./filters.tsx";
import { PathPicker } from "./path-picker.tsx";
import type { Drawn, Scene } from "./scene.ts";
import { GRAPH_SIZES, useCentreOn, useView } from "./view.ts";

/** Labels are measured once, so the font has to be there first. */
export async function loadCanvas(): Promise<typeof Canvas> {
  const [module] = await Promise.all([import("../graph/graph-canvas.tsx"), document.fonts.load(`13px ${FONT}`)]);
  return module.GraphCanvas;
}

const GraphCanvas = dynamic(loadCanvas, { ssr: false, loading: () => <Loading what="the graph" /> });

interface Props {
  readonly entity: string;
  readonly layout: string;
  readonly scene: Scene;
}

export function GraphPane({ entity, layout, scene: { drawn, busy } }: Props): ReactNode {
  const [{ node, fact, to, depth, colour }, setView] = useView();
  const centreOn = useCentreOn();
  const { isSymmetric } = useVocabulary();
  const { keyOf, unbuilt } = useColouring();
  const canvas = useRef<CanvasHandle>(null);

  const pictures = useMemo(() => {
    if (!drawn) return undefined;
    const look = { isSymmetric, colourOf: (each: Parameters<typeof keyOf>[0]): string => keyOf(each).colour };
    return { frame: toPicture(drawn.frame, drawn.ends, look), picture: toPicture(drawn.shown, drawn.ends, look) };
  }, [drawn, isSymmetric, keyOf]);
  const taps: Taps = {
    entity: (id) => to === null && setView({ node: id === drawn?.ends[0] ? null : id, fact: null }),
    entityTwice: centreOn,
    // A line may stand for several facts: each click opens the next.
    facts: (ids) => setView({ fact: ids[(ids.indexOf(fact ?? "") + 1) % ids.length] ?? null }),
  };
  const summary =
    drawn &&
    `${counted(drawn.shown.entities.length, "entity", "entities")}, ${counted(drawn.shown.facts.length, "fact")}`;

  return (
    <section className={classes.pane} aria-label="Neighborhood" aria-busy={busy}>
      <div className={classes.toolbar}>
        {to === null && (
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
        )}
        <SegmentedControl
          size="xs"
          aria-label="Colour by"
          title="Colour by"
          value={colour}
          onChange={(value) => setView({ colour: value })}
          data={[
            { value: "type" as const, label: "Types" },
            { value: "community" as const, label: "Communities" },
          ]}
        />
        <Filters entity={entity} />
        <PathPicker />
        <ExportMenu drawn={drawn} canvas={canvas} />
      </div>
      <div className={classes.summary}>
        <span>{summary}</span>
        {drawn && <Omissions drawn={drawn} />}
        {unbuilt && <ScreenLink to="communities">No communities are built for this date</ScreenLink>}
      </div>
      {pictures && drawn ? (
        <>
          <GraphCanvas
            key={layout}
            {...pictures}
            description={`Graph of ${summary}`}
            chosen={{ entity: node, fact }}
            taps={taps}
            handle={canvas}
          />
          <Legend keys={drawn.shown.entities.map(keyOf)} facts={drawn.shown.facts} />
        </>
      ) : (
        <Loading what="the graph" />
      )}
    </section>
  );
}

function Omissions({ drawn }: { drawn: Drawn }): ReactNode {
  const [{ size, expand, to }, setView] = useView();
  // When it was the facts that ran out, room for more entities would change nothing.
  const larger = drawn.shown.entities.length >= size ? GRAPH_SIZES.find((next) => next > size) : undefined;
  return (
    <>
      {drawn.truncated && (
        <span className={classes.truncated}>
          Not everything is drawn.{" "}
          {larger && (
            <Anchor component="button" inherit underline="always" onClick={() => setView({ size: larger })}>
              Draw up to {larger} entities
            </Anchor>
          )}
        </span>
      )}
      {to === null && expand.length > 0 && (
        <Anchor component="button" inherit onClick={() => setView({ expand: null, node: null }, { history: "push" })}>
          Collapse {counted(expand.length, "expansion")}
        </Anchor>
      )}
    </>
  );
}
