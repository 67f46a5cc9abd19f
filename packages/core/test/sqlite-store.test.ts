import { readFileSync, writeFileSync } from "node:fs";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, test } from "vitest";
import { compileFind } from "../src/store/sqlite/compile.ts";
import { upgrade } from "../src/store/sqlite/format.ts";
import { openSqliteStore } from "../src/store/sqlite/sqlite-store.ts";
import { scratchPath } from "./stores.ts";

const handles = [{ handle: "h", entity: "e" }];
const everything = [{ index: "key", where: {} }];

async function savedStore() {
  const path = `${scratchPath()}/graph.db`;
  const store = await openSqliteStore(path);
  await Promise.all([store.write("g", (transaction) => transaction.apply({ insert: { handles } })), store.close()]);
  return path;
}

function using(path, work) {
  const database = new DatabaseSync(path);
  try {
    return work(database);
  } finally {
    database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    database.close();
  }
}

test("a closed store is whole in its one file", async () => {
  const copy = scratchPath();
  writeFileSync(copy, readFileSync(await savedStore()));
  const store = await openSqliteStore(copy);
  expect(await store.read("g").find("handles", everything)).toEqual([handles]);
  await store.close();
});

test("migrations run in order, once, and all or not at all", async () => {
  const append = (suffix) => (database) => database.exec(`UPDATE handles SET entity = entity || '${suffix}'`);
  const broken = (database) => database.exec("DROP TABLE missing");
  using(await savedStore(), (database) => {
    const state = () => ({
      ...database.prepare("SELECT entity, user_version FROM handles, pragma_user_version").get(),
    });
    expect(() => upgrade(database, [append("2"), broken])).toThrow("missing");
    expect(state()).toEqual({ entity: "e", user_version: 1 });
    upgrade(database, [append("2")]);
    upgrade(database, [append("2"), append("3"), append("4")]);
    expect(state()).toEqual({ entity: "e234", user_version: 4 });
  });
});

test.each([
  ["a newer format", "PRAGMA user_version = 99", /format 99.*Upgrade Erstwhile/],
  ["another program's database", "PRAGMA application_id = 0", /another program's/],
])("%s is refused and left as it was", async (_, change, message) => {
  const path = await savedStore();
  using(path, (database) => database.exec(change));
  const before = readFileSync(path);
  await expect(openSqliteStore(path)).rejects.toThrow(message);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("a file that is no database is refused by name", async () => {
  const path = scratchPath();
  writeFileSync(path, "Some notes that happen to be here.");
  await expect(openSqliteStore(path)).rejects.toThrow(`${path}: file is not a database`);
});

test("text with a NUL is refused rather than cut short", async () => {
  const store = await openSqliteStore(await savedStore());
  const refusal = { code: "BAD_USER_INPUT", message: expect.stringContaining("NUL") };
  const insert = { handles: [{ handle: "a\0b", entity: "e" }] };
  await expect(store.write("g", (transaction) => transaction.apply({ insert }))).rejects.toMatchObject(refusal);
  await expect(store.write("g\0", async () => {})).rejects.toMatchObject(refusal);
  await expect(store.read("g\0").find("handles", everything)).rejects.toMatchObject(refusal);
  await expect(store.read("g").find("handles", [{ index: "key", where: { handle: "h\0" } }])).rejects.toMatchObject(
    refusal,
  );
  await store.close();
});

test("a later page seeks to its cursor in the index, and sorts nothing", async () => {
  const { text } = compileFind(1, "facts", {
    index: "byObject",
    where: { object: "hub", recordedTo: 9, lapsed: false, validFrom: { gt: 0, lte: 5 }, until: { gt: 5 } },
    order: { by: ["validFrom", "id"], descending: true, after: [3, "f"] },
    limit: 51,
  });
  const plan = using(await savedStore(), (database) => database.prepare(`EXPLAIN QUERY PLAN ${text}`).all());
  expect(plan.map((step) => step.detail)).toEqual([expect.stringMatching(/facts_byObject.*\(validFrom,id\)</)]);
});

test("a filter that is too deep for SQLite is refused clearly", async () => {
  const store = await openSqliteStore(await savedStore());
  const filter = { any: Array.from({ length: 1001 }, () => ({ where: { handle: "h" } })) };
  const found = store.read("g").find("handles", [{ index: "key", where: {}, filter }]);
  await expect(found).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
  await store.close();
});
