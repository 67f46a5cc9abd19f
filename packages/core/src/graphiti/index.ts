import type { GraphitiMigration, GraphitiProgress } from "./migrate.ts";

export { graphitiKey } from "./ids.ts";
export type { GraphitiMigration, GraphitiProgress } from "./migrate.ts";
export type { Finding, GraphitiReport } from "./report.ts";

/** Reports after each transaction, and goes on only while the reports are being taken. */
export async function* migrateFromGraphiti(migration: GraphitiMigration): AsyncGenerator<GraphitiProgress> {
  // Neo4j's driver is slow to load.
  yield* (await import("./migrate.ts")).migrate(migration);
}
