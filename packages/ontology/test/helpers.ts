import { defineOntology, OntologyError, ontologyFromJson, z } from "../src/index.ts";

export function mistakesOf(definition) {
  try {
    ontologyFromJson(definition);
    return [];
  } catch (error) {
    if (error instanceof OntologyError) return error.mistakes;
    throw error;
  }
}

export const attributesOf = (shape) =>
  defineOntology({ entities: { T: { schema: z.object(shape) } } }).entities.get("T").attributes;

export const typesOf = ({ fields }) => Object.fromEntries(fields.map(({ name, type }) => [name, type]));
