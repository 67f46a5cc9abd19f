export { adoptOntology } from "./guard.ts";
export type { MigrationOptions } from "./migrate.ts";
export { Migrations } from "./migrations.ts";
export type { MigrationReport } from "./report.ts";
export { type Fit, refusalOf } from "./standing.ts";
