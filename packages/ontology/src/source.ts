import { defaultOntology } from "./default-ontology.ts";
import type { Ontology } from "./ontology.ts";

export const BUILT_IN = "built-in";

const files = new WeakMap<Ontology, string>();

export function loadedFrom(file: string, ontology: Ontology): Ontology {
  // A file may export the default ontology itself, which must keep its own source.
  const copy = { ...ontology };
  files.set(copy, file);
  return copy;
}

/** The absolute path that it was loaded from, or BUILT_IN. Null for one that was made in code. */
export function sourceOf(ontology: Ontology): string | null {
  return ontology === defaultOntology ? BUILT_IN : (files.get(ontology) ?? null);
}
