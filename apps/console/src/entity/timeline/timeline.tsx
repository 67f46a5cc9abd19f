import { Button } from "@mantine/core";
import { useElementSize } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { useOperation } from "../../api/client.ts";
import { type ProfileFragment, TimelineExtentDocument, TimelineLanesDocument } from "../../api/generated.ts";
import { useScope } from "../../shell/scope.ts";
import { DAY, utc } from "../../time/dates.ts";
import { Failure, Loading, Notice } from "../../ui/notice.tsx";
import { Card } from "../../ui/page.tsx";
import { counted, formatCount, humanise } from "../../ui/words.ts";
import { historiesOf } from "../profile/histories.ts";
import { slotKey } from "../slots.ts";
import { LANES_AT_FIRST, useEntityView } from "../view.ts";
import { BarTrack } from "./bar-track.tsx";
import { valueBars } from "./bars.ts";
import { Lane, MOST_BARS, RelationLane } from "./lane.tsx";
import { type Ruler, rulerOf } from "./ruler.ts";
import { extentOf, intervalOf, spanOf } from "./span.ts";
import classes from "./timeline.module.css";
import { ZoomControls } from "./zoom-controls.tsx";

export function Timeline({ entity }: { entity: ProfileFragment }): ReactNode {
  const { group, asOf, knownAt } = useScope();
  const [view, setView] = useEntityView();
  const { ref, width } = useElementSize();
  const [today] = useState(() => Math.ceil(Date.now() / DAY) * DAY);
  const zoom = view.from && view.to && view.from < view.to ? { from: +view.from, to: +view.to } : null;
  const variables = { group, knownAt, id: entity.id };
  const keep = { keepWhileSame: ["group", "id"] } as const;
  const ends = useOperation(TimelineExtentDocument, variables, keep);
  const lanes = useOperation(TimelineLanesDocument, { ...variables, during: zoom && intervalOf(zoom) }, keep);

  const error = ends.error ?? lanes.error;
  const [known, counts] = [ends.data?.entity, lanes.data?.entity?.relationCounts];
  // A value that was never dated and never changed says nothing about time.
  const histories = historiesOf(entity).filter(([, values]) => values.length > 1 || !values[0]?.validFromInferred);
  const facts = known ? [...known.firstStarts.nodes, ...known.lastStart.nodes, ...known.lastEnd.nodes] : [];
  const extent = extentOf([...facts, ...histories.flatMap(([, values]) => values)].map(spanOf), today);
  const ruler = rulerOf(zoom ?? extent, zoom !== null, width);

  if (error || !known || !counts || facts.length + histories.length === 0) {
    return (
      <Card title="Timeline">
        {error ? (
          <Failure what="the timeline" error={error} />
        ) : known && counts ? (
          <Notice title="No facts">Nothing relates this entity to another, at any date.</Notice>
        ) : (
          <Loading what="the timeline" />
        )}
      </Card>
    );
  }

  const slots = counts.filter(({ count }) => count > 0);
  const total = known.firstStarts.totalCount;
  const inView = slots.reduce((sum, { count }) => sum + count, 0);
  return (
    <Card
      flush
      title="Timeline"
      hint={zoom ? `${formatCount(inView)} of ${counted(total, "fact")} in view` : counted(total, "fact")}
      actions={<ZoomControls ruler={ruler} extent={extent} />}
    >
      <div className={classes.timeline}>
        <div className={classes.axis} aria-hidden>
          <div ref={ref}>
            {ruler.ticks
              .filter(({ time }) => ruler.x(time) < width - 30)
              .map(({ time, label }) => (
                <span key={time} style={{ left: ruler.x(time) }}>
                  {label}
                </span>
              ))}
          </div>
        </div>
        <Grid ruler={ruler} trueOn={asOf === null ? Date.now() : utc(asOf).toMillis()} />
        {slots.slice(0, view.lanes).map((slot) => (
          <RelationLane key={slotKey(slot)} entity={entity.id} slot={slot} ruler={ruler} />
        ))}
        {histories.map(([attribute, values]) => (
          <Lane key={attribute} label={humanise(attribute)}>
            <BarTrack bars={valueBars(values)} ruler={ruler} />
          </Lane>
        ))}
      </div>
      {slots.length === 0 && total > 0 && (
        <Notice title="No facts in this stretch">None here, {formatCount(total)} at other times.</Notice>
      )}
      <div className={classes.key}>
        {slots.length > view.lanes && (
          <Button variant="default" size="xs" onClick={() => setView({ lanes: view.lanes + LANES_AT_FIRST })}>
            More relations ({view.lanes} of {slots.length} shown)
          </Button>
        )}
        <span data-key="clock">True on</span>
        {slots.slice(0, view.lanes).some(({ count }) => count > MOST_BARS) && (
          <span data-key="density">Count, to each lane’s own scale; click to zoom</span>
        )}
        <span data-key="inferred">Inferred start</span>
        <span data-key="unknown">Unknown start</span>
        <span data-key="handover">Replaced</span>
      </div>
    </Card>
  );
}

function Grid({ ruler, trueOn }: { ruler: Ruler; trueOn: number }): ReactNode {
  return (
    <div className={classes.grid} aria-hidden>
      {ruler.ticks.map(({ time }) => (
        <i key={time} style={{ left: ruler.x(time) }} />
      ))}
      {trueOn >= ruler.span.from && trueOn <= ruler.span.to && <i data-clock style={{ left: ruler.x(trueOn) }} />}
    </div>
  );
}
