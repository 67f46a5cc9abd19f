import { ANY_ATTRIBUTES } from "./attributes/attribute-set.ts";
import type { EntityType, Ontology, RelationType } from "./ontology.ts";

/** The declared entity type or, in an open ontology, a generic one that takes any attributes. */
export function entityTypeOf(ontology: Ontology, name: string): EntityType | undefined {
  return ontology.open ? storedTypeOf(ontology, name) : ontology.entities.get(name);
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

/** The type of an entity that is already stored. One that a migration has removed is generic. */
export function storedTypeOf(ontology: Ontology, name: string): EntityType {
  return ontology.entities.get(name) ?? { name, attributes: ANY_ATTRIBUTES, keys: [], stable: [] };
}
