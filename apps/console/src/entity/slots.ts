import type { FactDirection, FactRowFragment, FactWhere } from "../api/generated.ts";
import { attributePairs, humanise } from "../ui/words.ts";

/** An entity's facts of one relation, on one side of it. */
export interface RelationSlot {
  readonly relation: string;
  readonly direction: FactDirection;
}

export type Slot = RelationSlot | { readonly attribute: string };

const ENDS = { OUT: "subject", IN: "object", BOTH: "entity" } as const;

/** How a slot is written in the URL. */
export function slotKey(slot: Slot): string {
  return "attribute" in slot ? `attribute.${slot.attribute}` : `${slot.direction.toLowerCase()}.${slot.relation}`;
}

/** The dots stand for the other entity. */
export function slotLabel(slot: Slot): string {
  if ("attribute" in slot) return humanise(slot.attribute);
  return slot.direction === "IN" ? `… ${humanise(slot.relation)}` : `${humanise(slot.relation)} …`;
}

export function factsOf(entity: string, { relation, direction }: RelationSlot): FactWhere {
  return { [ENDS[direction]]: entity, relation: { eq: relation } };
}

export function otherEnd(fact: FactRowFragment, entity: string): FactRowFragment["object"] {
  return fact.subject.id === entity ? fact.object : fact.subject;
}

/** The other entity, and the attributes that tell two facts about it apart. */
export function factLabel(fact: FactRowFragment & { readonly attributes: unknown }, entity: string): string {
  const values = attributePairs(fact.attributes).map(([, value]) => value);
  return otherEnd(fact, entity).name + (values.length > 0 ? ` (${values.join(", ")})` : "");
}
