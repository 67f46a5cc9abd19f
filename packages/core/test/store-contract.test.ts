// What every store must do. It uses nothing but the Store interface.
import { setImmediate } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { tables } from "../src/store/tables.ts";
import { BEGINNING, FOREVER } from "../src/time/moment.ts";
import { freshGroup, openTestStore } from "./stores.ts";

const store = await openTestStore();
const everything = { index: "key", where: {} };
const alias = (entity, name, recordedTo = 1) => ({ entity, name, normalName: name, recordedFrom: 0, recordedTo });
const profile = (id, value) => ({ id, profile: value });

async function groupWith(insert) {
  const group = freshGroup();
  await store.write(group, (transaction) => transaction.apply({ insert }));
  return group;
}

async function find(group, table, query = {}) {
  return (await store.read(group).find(table, [{ ...everything, ...query }]))[0];
}

function rowOf(table, samples, overrides = {}) {
  const cells = Object.entries(tables[table].columns).map(([column, type]) => [column, samples[type]]);
  return { ...Object.fromEntries(cells), ...overrides };
}

const full = {
  text: "é'\"😀",
  "text?": "007",
  number: FOREVER,
  "number?": -1.5,
  boolean: true,
  json: { a: [1, null] },
};
const bare = { text: "", "text?": null, number: BEGINNING, "number?": null, boolean: false, json: "12" };

describe.each(Object.keys(tables))("the table %s", (table) => {
  const rows = [rowOf(table, bare), rowOf(table, full)];

  test("returns its rows unchanged, and leaves those with a null out of an index", async () => {
    const group = await groupWith({ [table]: rows });
    for (const [index, columns] of Object.entries(tables[table].indexes)) {
      const indexed = rows.filter((row) => columns.every((column) => row[column] !== null));
      const found = await find(group, table, { index });
      expect(found).toHaveLength(indexed.length);
      expect(found).toEqual(expect.arrayContaining(indexed));
      const where = Object.fromEntries(columns.map((column) => [column, rows[1][column]]));
      expect(await find(group, table, { index, where })).toEqual([rows[1]]);
    }
  });

  test("updates and removes by key, in one group only", async () => {
    const [group, other] = [await groupWith({ [table]: rows }), await groupWith({ [table]: rows })];
    const key = Object.fromEntries(tables[table].indexes.key.map((column) => [column, rows[1][column]]));
    const changed = rowOf(table, bare, key);
    await store.write(group, (tx) => tx.apply({ remove: { [table]: [rows[0]] }, update: { [table]: [changed] } }));
    expect(await find(group, table)).toEqual([changed]);
    expect(await find(other, table)).toEqual(expect.arrayContaining(rows));
  });
});

describe("queries", async () => {
  const names = ["a", "b", "\uFFFD", "😀"];
  const group = await groupWith({
    aliases: ["x", "y"].flatMap((entity) => names.map((name, position) => alias(entity, name, position))),
    profiles: [
      profile("one", { n: 1, tags: ["a", 1], 'odd "key".': "ÉCOLE 100%" }),
      profile("ten", { n: 10, tags: [true] }),
      profile("text", { n: "1", tags: "a" }),
      profile("true", { n: true }),
      profile("x", {}),
    ],
  });
  const ids = async (filter) => (await find(group, "profiles", { filter, order: { by: ["id"] } })).map((row) => row.id);
  const term = (key) => ({ json: "profile", key });

  test("answer a batch in turn, and count what they would find", async () => {
    const queries = [
      { where: { entity: "x" } },
      { where: { entity: "z" } },
      { where: { recordedTo: { gt: 0, lte: 2 } } },
      { where: { recordedTo: { gte: 3, lt: 4 }, entity: undefined } },
      { where: { entity: { in: [] } } },
      { where: { name: { in: ["a", "😀", "c"] } } },
      { where: {}, limit: 3 },
      { where: {}, order: { by: ["entity"], distinct: true } },
    ].map((query) => ({ index: "key", ...query }));
    const sizes = [4, 0, 4, 2, 0, 4, 3, 2];
    expect((await store.read(group).find("aliases", queries)).map((rows) => rows.length)).toEqual(sizes);
    expect(await store.read(group).count("aliases", queries)).toEqual(sizes);
    expect(await store.read(freshGroup()).count("aliases", queries)).toEqual(sizes.map(() => 0));
  });

  test("sort by code point, and go on after a key in both directions", async () => {
    const page = async (order, where = {}) =>
      (await find(group, "aliases", { where, order: { by: ["entity", "name"], ...order }, limit: 3 })).map(
        (row) => row.entity + row.name,
      );
    expect(await page({ after: ["x", "b"] })).toEqual(["x\uFFFD", "x😀", "ya"]);
    expect(await page({ after: ["y", "b"], descending: true })).toEqual(["ya", "x😀", "x\uFFFD"]);
    expect(await page({ after: ["y", "b"], descending: true }, { entity: { lt: "y" } })).toEqual([
      "x😀",
      "x\uFFFD",
      "xb",
    ]);
  });

  test("sort by a JSON value", async () => {
    const order = { by: [term("n"), "id"], descending: true, after: [11, ""] };
    const rows = await find(group, "profiles", { filter: { term: term("n"), holds: "number" }, order });
    expect(rows.map((row) => row.id)).toEqual(["ten", "one"]);
  });

  test.each([
    [{ term: term("n"), range: { in: [1] } }, ["one"]],
    [{ term: term("n"), range: { in: ["1", true, false] } }, ["text", "true"]],
    [{ term: term("n"), range: { gt: 0 } }, ["one", "ten"]],
    [{ term: term("n"), range: { lte: "5" } }, ["text"]],
    [{ not: { term: term("n"), range: { gt: 0 } } }, ["text", "true", "x"]],
    [{ not: { term: term("n"), holds: "anything" } }, ["x"]],
    [{ term: term("tags"), includes: "a" }, ["one"]],
    [{ term: term("tags"), includes: 1 }, ["one"]],
    [{ term: term("tags"), contains: "A" }, ["text"]],
    [{ term: term('odd "key".'), contains: "éco" }, ["one"]],
    [{ term: "id", contains: "%" }, []],
    [
      { any: [{ where: { id: "x" } }, { all: [{ term: "id", contains: "T" }, { where: { id: { lt: "tex" } } }] }] },
      ["ten", "x"],
    ],
    [{ any: [] }, []],
    [{ not: { all: [] } }, []],
    [{ exists: { table: "aliases", index: "key", on: { entity: "id" }, where: { recordedTo: 3 } } }, ["x"]],
    [{ exists: { table: "aliases", index: "key", on: { entity: "id" }, where: { recordedTo: 4 } } }, []],
  ])("filter by %j", async (filter, expected) => {
    await groupWith({ aliases: [alias("one", "in another group", 3)] });
    expect(await ids(filter)).toEqual(expected);
  });
});

describe("writes", () => {
  const insert = { aliases: [alias("x", "a")] };

  test("are seen by their own transaction at once, and by readers only when committed", async () => {
    const group = await groupWith({});
    await store.write(group, async (transaction) => {
      await transaction.apply({ insert });
      expect(await transaction.count("aliases", [everything])).toEqual([1]);
      expect(await find(group, "aliases")).toEqual([]);
    });
    expect(await find(group, "aliases")).toEqual(insert.aliases);
    expect(await store.groups()).toContain(group);
  });

  test("leave nothing behind when they fail", async () => {
    const group = freshGroup();
    const failing = store.write(group, async (transaction) => {
      await transaction.apply({ insert });
      throw new Error("No.");
    });
    await expect(failing).rejects.toThrow("No.");
    await groupWith(insert);
    expect(await find(group, "aliases")).toEqual([]);
    expect(await store.groups()).not.toContain(group);
  });

  test("remove before they insert, and refuse a key that exists", async () => {
    const group = await groupWith(insert);
    await expect(store.write(group, (transaction) => transaction.apply({ insert }))).rejects.toThrow();
    const again = { aliases: [alias("x", "a", 2)] };
    await store.write(group, (transaction) => transaction.apply({ insert: again, remove: insert }));
    expect(await find(group, "aliases")).toEqual(again.aliases);
  });

  test("take turns within a group", async () => {
    const group = await groupWith(insert);
    const increment = async (transaction) => {
      const [[row]] = await transaction.find("aliases", [everything]);
      await setImmediate();
      await transaction.apply({ update: { aliases: [{ ...row, recordedTo: row.recordedTo + 1 }] } });
    };
    await Promise.all(Array.from({ length: 10 }, () => store.write(group, increment)));
    expect(await find(group, "aliases")).toEqual([alias("x", "a", 11)]);
  });

  test("cannot go on after their transaction", async () => {
    const escaped = await store.write(freshGroup(), async (transaction) => transaction);
    await expect(escaped.apply({ insert })).rejects.toThrow();
  });
});
