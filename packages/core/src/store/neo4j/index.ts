export type { Neo4jAccess, Neo4jOptions } from "./access.ts";
export { hint } from "./compile.ts";
export { entityProperty, factProperty, historyProperty, jsonProperty, rowLabel, tokenOf } from "./names.ts";
