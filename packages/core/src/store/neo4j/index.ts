export type { Neo4jAccess, Neo4jOptions } from "./access.ts";
export { entityProperty, factProperty, jsonProperty, rowLabel, tokenOf } from "./names.ts";
