// What `import … from "erstwhile"` gives. Every type is public; the values are those that docs/library.md lists.
export type * from "@erstwhile/core";
export {
  BEGINNING,
  Engine,
  ErstwhileError,
  exportGroups,
  FOREVER,
  formatMoment,
  Migrations,
  openStore,
  parseMoment,
  restoreGroups,
} from "@erstwhile/core";
export type * from "@erstwhile/ontology";
export {
  defaultOntology,
  defineOntology,
  loadOntology,
  OntologyError,
  ontologyFromJson,
  ontologyToJson,
  z,
} from "@erstwhile/ontology";
