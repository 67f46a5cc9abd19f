import { ANY_ATTRIBUTES } from "./attributes/attribute-set.ts";
import type { EntityType, Ontology, RelationType } from "./ontology.ts";

/** The declared entity type or, in an open ontology, a generic one that takes any attributes. */
export function entityTypeOf(ontology: Ontology, name: string): EntityType | undefined {
  const declared = ontology.entities.get(name);
  if (declared !== undefined || !ontology.open) return declared;
  return { name, attributes: ANY_ATTRIBUTES, keys: [], stable: [] };
}

/** The declared relation or, in an open ontology, a generic one that joins any types and has no rivals. */
export function relationTypeOf(ontology: Ontology, name: string): RelationType | undefined {
  const declared = ontology.relations.get(name);
  if (declared !== undefined || !ontology.open) return declared;
  return {
    name,
    attributes: ANY_ATTRIBUTES,
    from: [],
    to: [],
    cardinality: "many",
    symmetric: false,
    event: false,
    excludes: [],
  };
}
