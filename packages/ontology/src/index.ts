export type * from "./ontology.ts";
