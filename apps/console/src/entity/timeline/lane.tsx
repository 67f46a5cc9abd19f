import { Anchor } from "@mantine/core";
import type { ReactNode } from "react";
import { usePages } from "../../api/client.ts";
import { LaneFactsDocument } from "../../api/generated.ts";
import { FactLink, FactPeriod } from "../../facts/fact-link.tsx";
import { useScope } from "../../shell/scope.ts";
import { useVocabulary } from "../../shell/vocabulary.ts";
import { Failure, Loading } from "../../ui/notice.tsx";
import { ShowMore } from "../../ui/page.tsx";
import { counted } from "../../ui/words.ts";
import { factLabel, factsOf, type RelationSlot, slotKey, slotLabel } from "../slots.ts";
import { useEntityView } from "../view.ts";
import { BarTrack } from "./bar-track.tsx";
import { factBars } from "./bars.ts";
import { DensityTrack } from "./density-track.tsx";
import type { Ruler } from "./ruler.ts";
import { intervalOf } from "./span.ts";
import classes from "./timeline.module.css";

/** The most facts that a lane names. It is less than a page of `LaneFacts`, so a gap that is drawn is a true gap. */
export const MOST_BARS = 14;

export function Lane({ label, note, children }: { label: string; note?: ReactNode; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for the controls of a form.
    <div className={classes.lane} role="group" aria-label={label}>
      <div className={classes.laneName}>
        <h3 title={label}>{label}</h3>
        {note}
      </div>
      <div>{children}</div>
    </div>
  );
}

interface Props {
  readonly entity: string;
  readonly slot: RelationSlot & { readonly count: number };
  readonly ruler: Ruler;
}

export function RelationLane({ entity, slot, ruler }: Props): ReactNode {
  const scope = useScope();
  const [{ list }, setView] = useEntityView();
  const event = useVocabulary().isEvent(slot.relation);
  const where = factsOf(entity, slot);
  const dense = slot.count > MOST_BARS;
  const listed = dense && list === slotKey(slot);
  const facts = usePages(
    LaneFactsDocument,
    // Only the list marks what has ended, so the bars need not be asked for again when "True on" moves.
    { ...scope, asOf: listed ? scope.asOf : null, where, during: ruler.zoomed ? intervalOf(ruler.span) : null },
    (result) => result.facts,
    { enabled: !dense || listed, keepWhileSame: ["group", "where"] },
  );
  const failure = facts.error && <Failure what="this lane" error={facts.error} />;
  if (!dense) {
    return (
      <Lane label={slotLabel(slot)}>
        {failure ?? <BarTrack bars={factBars(facts.nodes, entity, event)} ruler={ruler} />}
      </Lane>
    );
  }
  const toggle = (
    <Anchor
      component="button"
      fz="xs"
      aria-expanded={listed}
      onClick={() => setView({ list: listed ? null : slotKey(slot) })}
    >
      {listed ? "Hide" : "List"} {counted(slot.count, "fact")}
    </Anchor>
  );
  return (
    <Lane label={slotLabel(slot)} note={toggle}>
      <DensityTrack where={where} event={event} ruler={ruler} />
      {listed && (
        <div className={classes.list}>
          {failure ?? (!facts.data && <Loading what="the facts" />)}
          <ul>
            {facts.nodes.map((fact) => (
              <li key={fact.id}>
                <FactLink fact={fact}>{factLabel(fact, entity)}</FactLink>
                <FactPeriod fact={fact} />
              </li>
            ))}
          </ul>
          <ShowMore pages={facts} total={slot.count} />
        </div>
      )}
    </Lane>
  );
}
