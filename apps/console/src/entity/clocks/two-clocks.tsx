import { Select } from "@mantine/core";
import type { ReactNode } from "react";
import { useOperation, usePages } from "../../api/client.ts";
import {
  EntitySlotsDocument,
  type EntitySlotsQuery,
  type ProfileFragment,
  SlotVersionsDocument,
} from "../../api/generated.ts";
import { useScope } from "../../shell/scope.ts";
import { useVocabulary } from "../../shell/vocabulary.ts";
import { Failure, Loading, Notice } from "../../ui/notice.tsx";
import { Card, ShowMore } from "../../ui/page.tsx";
import { formatCount } from "../../ui/words.ts";
import { type Slot, slotKey, slotLabel } from "../slots.ts";
import { useEntityView } from "../view.ts";
import { chartOf } from "./chart.ts";
import classes from "./clocks.module.css";
import { Plot } from "./plot.tsx";

export function TwoClocks({ entity }: { entity: ProfileFragment }): ReactNode {
  const { group } = useScope();
  const [view, setView] = useEntityView();
  const { data, error } = useOperation(EntitySlotsDocument, { group, id: entity.id });
  const [used, unused] = data ? slotsOf(entity, data) : [[], []];
  const slot = [...used, ...unused].find((each) => slotKey(each) === view.slot) ?? used[0];
  const options = (slots: readonly Slot[]): { value: string; label: string }[] =>
    slots.map((each) => ({ value: slotKey(each), label: slotLabel(each) }));
  const picker = (
    <Select
      size="xs"
      aria-label="Relation or attribute to chart"
      searchable
      allowDeselect={false}
      value={slot ? slotKey(slot) : null}
      onChange={(value) => setView({ slot: value })}
      data={[
        { group: "Has values", items: options(used) },
        { group: "Has none, but may have had", items: options(unused) },
      ]}
    />
  );
  return (
    <Card flush title="Two clocks" hint="Click a cell to set both" actions={picker}>
      {error ? (
        <Failure what="the relations" error={error} />
      ) : !data ? (
        <Loading what="the relations" />
      ) : slot ? (
        <Versions key={slotKey(slot)} entity={entity.id} slot={slot} />
      ) : (
        <Notice title="Nothing to chart">
          Choose a relation to see whether it once had facts that were retracted.
        </Notice>
      )}
    </Card>
  );
}

function Versions({ entity, slot }: { entity: string; slot: Slot }): ReactNode {
  const { group } = useScope();
  const { isEvent } = useVocabulary();
  const pages = usePages(SlotVersionsDocument, { group, entity, ...slot }, (result) => result.slotVersions);
  if (pages.error) return <Failure what="the versions" error={pages.error} />;
  if (!pages.data) return <Loading what="the versions" />;
  if (pages.nodes.length === 0) return <Notice title="No versions">Nothing of this kind was ever recorded.</Notice>;
  const { totalCount } = pages.data.slotVersions;
  return (
    <>
      <Plot chart={chartOf(pages.nodes, entity, "relation" in slot && isEvent(slot.relation), pages.hasMore)} />
      {pages.hasMore && (
        <div className={classes.partial}>
          <ShowMore pages={pages} />
          Only the {pages.nodes.length} latest recorded of {formatCount(totalCount)} versions are drawn, so more may
          have held.
        </div>
      )}
    </>
  );
}

/** The slots with values, those that hold one at a time first; then the others that its type allows. */
function slotsOf(
  { type, attributeHistory }: ProfileFragment,
  { entity, ontology }: EntitySlotsQuery,
): [Slot[], Slot[]] {
  const exclusive = new Set(
    ontology.relations.filter(({ cardinality }) => cardinality !== "MANY").map(({ name }) => name),
  );
  const used: Slot[] = [
    ...(entity?.relationCounts ?? [])
      .toSorted((a, b) => Number(exclusive.has(b.relation)) - Number(exclusive.has(a.relation)))
      .map(({ relation, direction }) => ({ relation, direction })),
    ...[...new Set(attributeHistory.nodes.map(({ attribute }) => attribute))].map((attribute) => ({ attribute })),
  ];
  const admits = (types: readonly string[]): boolean => types.length === 0 || types.includes(type);
  const allowed: Slot[] = [
    ...ontology.relations.flatMap(({ name: relation, from, to, symmetric }): Slot[] => {
      if (symmetric) return admits(from) || admits(to) ? [{ relation, direction: "BOTH" }] : [];
      return (["OUT", "IN"] as const)
        .filter((side) => admits(side === "OUT" ? from : to))
        .map((direction) => ({ relation, direction }));
    }),
    ...(ontology.entities.find(({ name }) => name === type)?.attributes ?? []).map(({ name }) => ({ attribute: name })),
  ];
  const taken = new Set(used.map(slotKey));
  return [used, allowed.filter((slot) => !taken.has(slotKey(slot)))];
}
