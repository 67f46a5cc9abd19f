import type { Ontology } from "@erstwhile/ontology";
import type { IndexName } from "../store/tables.ts";
import type { RelatedFilter } from "./requests.ts";

export type End = "subject" | "object";

export function opposite(end: End): End {
  return end === "subject" ? "object" : "subject";
}

export function relationIndex(end: End): IndexName<"facts"> {
  return end === "subject" ? "bySubjectRelation" : "byObjectRelation";
}

/** The ends of a fact at which the entity that is being filtered may stand. */
export function nearEnds(ontology: Ontology, { relation, direction }: RelatedFilter): End[] {
  if (ontology.relations.get(relation)?.symmetric) return ["subject", "object"];
  return [direction === "OUT" ? "subject" : "object"];
}

export function symmetricRelations(ontology: Ontology): string[] {
  return [...ontology.relations.values()].filter((relation) => relation.symmetric).map((relation) => relation.name);
}
