import { createHash } from "node:crypto";
import { ErstwhileError } from "../../errors.ts";
import { type TableName, tables } from "../tables.ts";
import type { Connection } from "./access.ts";
import { describe, FORMAT_LABEL, GROUP_LABEL, quote, rowLabel } from "./names.ts";

const FORMAT = 1;
/** A new index on a large database is built before the store opens. */
const INDEX_SECONDS = 3600;

interface Index {
  readonly name: string;
  readonly unique: boolean;
  readonly create: string;
}

/** Makes whichever constraints and indexes are missing. Several processes may do so at once. */
export async function prepare({ driver, database, bookmarkManager }: Connection): Promise<void> {
  const column = async (text: string): Promise<unknown[]> =>
    (await driver.executeQuery(text, {}, { database, bookmarkManager })).records.map((record) => record.get(0));

  const [format] = await column(`MATCH (f:${FORMAT_LABEL}) RETURN toFloat(f.version)`);
  if (typeof format === "number" && format > FORMAT) {
    throw new ErstwhileError(
      "UNAVAILABLE",
      `It has format ${format}, and this version of Erstwhile reads formats up to ${FORMAT}. Upgrade Erstwhile.`,
    );
  }
  const wanted = indexes();
  const existing = (await column("SHOW INDEXES YIELD name, state RETURN [name, state]")) as [string, string][];
  const states = new Map(existing);
  const missing = wanted.filter(({ name }) => !states.has(name));
  // All go before any is made, since Neo4j makes no index while another has the same columns.
  for (const { name, unique } of missing) {
    const stem = name.slice(0, name.lastIndexOf("_") + 1);
    for (const outdated of [...states.keys()].filter((other) => other.startsWith(stem) && /^\w+$/.test(other))) {
      await column(`DROP ${unique ? "CONSTRAINT" : "INDEX"} ${outdated} IF EXISTS`);
    }
  }
  for (const { create } of missing) {
    await column(create).catch((error: { code?: string }) => {
      if (!error.code?.endsWith("AlreadyExists")) throw error;
    });
  }
  if (wanted.some(({ name }) => states.get(name) !== "ONLINE")) await column(`CALL db.awaitIndexes(${INDEX_SECONDS})`);
  if (format === undefined) await column(`MERGE (:${FORMAT_LABEL} {version: ${FORMAT}})`);
}

function indexes(): Index[] {
  return [
    index(FORMAT_LABEL, "key", ["version"]),
    index(GROUP_LABEL, "key", ["group"]),
    index("Entity", "key", ["group", "id"]),
    index("Entity", "byName", ["group", "name"]),
    index("Entity", "byType", ["group", "type"]),
    ...(Object.keys(tables) as TableName[]).flatMap((table) =>
      Object.entries(describe(table).indexes).map(([name, columns]) =>
        index(rowLabel(table), name, ["group", ...columns]),
      ),
    ),
  ];
}

/** Its name ends in a digest of its columns, so that an index whose columns have changed is seen to be missing. */
function index(label: string, purpose: string, columns: readonly string[]): Index {
  const digest = createHash("sha256").update(columns.join()).digest("hex").slice(0, 6);
  const name = `erstwhile_${label}_${purpose}_${digest}`;
  const properties = `(${columns.map((column) => `n.${quote(column)}`)})`;
  const unique = purpose === "key";
  const create = unique
    ? `CREATE CONSTRAINT ${name} IF NOT EXISTS FOR (n:${label}) REQUIRE ${properties} IS UNIQUE`
    : `CREATE RANGE INDEX ${name} IF NOT EXISTS FOR (n:${label}) ON ${properties}`;
  return { name, unique, create };
}
