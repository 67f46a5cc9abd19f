import type { DatabaseSyncInstance } from "@photostructure/sqlite";
import { ErstwhileError } from "../../errors.ts";
import { layout } from "./layout.ts";

export type Migration = (database: DatabaseSyncInstance) => void;

/** The first turns format 1 into format 2, and so on. Any change to `tables` needs one. */
const MIGRATIONS: readonly Migration[] = [];

/** "Erst", which marks the file as ours. */
const APPLICATION_ID = 0x45727374;

/** Makes an empty file, or one in an older format, current. It does all or nothing, and touches no other file. */
export function upgrade(database: DatabaseSyncInstance, migrations: readonly Migration[] = MIGRATIONS): void {
  const current = migrations.length + 1;
  if (formatOf(database, current) === current) return;
  database.exec("BEGIN IMMEDIATE");
  try {
    // Another process may have done the work while this one waited for the lock.
    const found = formatOf(database, current);
    if (found === 0) for (const statement of layout()) database.exec(statement);
    else for (const migrate of migrations.slice(found - 1)) migrate(database);
    database.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${current}; COMMIT`);
  } finally {
    if (database.isTransaction) database.exec("ROLLBACK");
  }
}

/** Zero for an empty file. */
function formatOf(database: DatabaseSyncInstance, current: number): number {
  const { application, format, objects } = database
    .prepare(
      `SELECT application_id AS application, user_version AS format, (SELECT count(*) FROM sqlite_schema) AS objects
       FROM pragma_application_id, pragma_user_version`,
    )
    .get();
  if (application === 0 && objects === 0) return 0;
  if (application !== APPLICATION_ID) {
    throw new ErstwhileError("UNAVAILABLE", "It is another program's database. Choose another file.");
  }
  if (format > current) {
    throw new ErstwhileError(
      "UNAVAILABLE",
      `It has format ${format}, and this version of Erstwhile reads formats up to ${current}. Upgrade Erstwhile.`,
    );
  }
  return format;
}
