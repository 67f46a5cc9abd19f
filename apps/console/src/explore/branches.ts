import type { EntitySummaryQuery, FactLineFragment } from "../api/generated.ts";
import { humanise } from "../ui/words.ts";
import type { Branch } from "./expansion.ts";

export type Summary = NonNullable<EntitySummaryQuery["entity"]>;

/** Which of an entity's branches one of its facts is on. */
export function branchOf(fact: FactLineFragment, entity: string, isSymmetric: (relation: string) => boolean): Branch {
  const direction = isSymmetric(fact.relation) ? "BOTH" : fact.subject.id === entity ? "OUT" : "IN";
  return { entity, relation: fact.relation, direction };
}

/** "works at …" when the entity is the subject, and "… works at Tidewell" when it is the object. */
export function describeBranch({ relation, direction }: Branch, name: string): string {
  const words = humanise(relation ?? "");
  return direction === "IN" ? `… ${words} ${name}` : `${words} …`;
}
