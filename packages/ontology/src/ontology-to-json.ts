import type { EntityType, JsonObject, Ontology, RelationType } from "./ontology.ts";

/** The JSON form, in the order of declaration and without defaults. Reading it and writing it again changes nothing. */
export function ontologyToJson({ open, entities, relations }: Ontology): JsonObject {
  return { open, entities: definitions(entities), relations: definitions(relations) };
}

function definitions(types: ReadonlyMap<string, EntityType | RelationType>): JsonObject {
  return Object.fromEntries([...types].map(([name, type]) => [name, definition(type)]));
}

function definition({ name: _, attributes, ...options }: EntityType | RelationType): JsonObject {
  const entries = Object.entries({ ...options, schema: attributes.schema });
  return structuredClone(Object.fromEntries(entries.filter(([key, value]) => !isDefault(key, value)))) as JsonObject;
}

function isDefault(key: string, value: unknown): boolean {
  if (key === "cardinality") return value === "many";
  return value === undefined || value === false || (Array.isArray(value) && value.length === 0);
}
