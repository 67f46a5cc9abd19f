import { Readable } from "node:stream";
import { defaultOntology } from "@erstwhile/ontology";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Engine, exportGroups, openSqliteStore, restoreGroups, type Store } from "../../src/index.ts";
import { tables } from "../../src/store/tables.ts";
import { freshGroup, onNeo4j, openTestStore, scratchPath } from "../stores.ts";

let store: Store;
let engine: Engine;
/** The export of a small group, and that group's name. */
let sample: string;
let original: string;

const job = (name, firm, validFrom) => ({
  subject: { type: "Person", name, attributes: { occupation: "Pilot" } },
  relation: "WORKS_AT",
  object: { type: "Organization", name: firm },
  validFrom,
});

beforeAll(async () => {
  store = await openTestStore();
  engine = await Engine.open({ store, ontology: defaultOntology });
  original = freshGroup();
  // The last two names sort one way by code point and the other way in UTF-16.
  const facts = ['Ada "A"\u2028L', "𠮷田", "﨑田"].map((name) => job(name, "Acme", "2020"));
  await engine.addFacts({ group: original, key: "first", facts });
  await engine.addFacts({ group: original, facts: [job("𠮷田", "Initech", "2022")] });
  sample = await exported(store, original);
  return () => engine.close();
});

async function exported(from, ...groups) {
  let text = "";
  const write = async (piece) => {
    text += piece;
  };
  await exportGroups(from, write, groups.length > 0 ? { groups } : {});
  return text;
}

const restore = (text, options = {}, into = store) => restoreGroups(into, Readable.from([Buffer.from(text)]), options);
const sampleAs = (group) => sample.replaceAll(original, group);
const jsonLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

/** An export of groups that each hold only commits. */
function commitsOf(groups, count) {
  const rows = groups.flatMap((group) =>
    Array.from({ length: count }, (_, recordedAt) => ({
      group,
      table: "commits",
      row: { recordedAt, kind: "ADD_FACTS", about: "x" },
    })),
  );
  return jsonLines([{ erstwhile: "export", format: 1, groups }, ...rows, { erstwhile: "end", rows: rows.length }]);
}

async function sqlite() {
  const opened = await openSqliteStore(scratchPath());
  onTestFinished(() => opened.close());
  return opened;
}

test("a restored group exports as the same bytes", async () => {
  const group = freshGroup();
  expect(await restore(sampleAs(group))).toEqual({ groups: [group], skipped: [], rows: sample.split("\n").length - 3 });
  expect(await exported(store, group)).toBe(sampleAs(group));
});

test("a BOM, CRLF, blank lines and chunks that split characters change nothing", async () => {
  const group = freshGroup();
  const bytes = Buffer.from(`\uFEFF${sampleAs(group).replaceAll("\n", "\r\n\r\n").trimEnd()}`);
  await restoreGroups(store, Readable.from(Array.from(bytes, (byte) => Buffer.of(byte))));
  expect(await exported(store, group)).toBe(sampleAs(group));
});

test("a table that is added to `tables` is exported and restored", async () => {
  tables.later = { columns: { id: "text", note: "text?", body: "json" }, indexes: { key: ["id"] } };
  onTestFinished(() => {
    delete tables.later;
  });
  const [from, to] = [await sqlite(), await sqlite()];
  const rows = [{ id: "a", note: null, body: [1, { b: null }] }];
  await from.write("g", (transaction) => transaction.apply({ insert: { later: rows } }));
  await restore(await exported(from), {}, to);
  expect(await to.read("g").find("later", [{ index: "key", where: {} }])).toEqual([rows]);
});

test("an export is of one moment while the group is written to", async () => {
  const group = freshGroup();
  await restore(sampleAs(group));
  let text = "";
  let written: Promise<unknown> | undefined;
  const write = async (piece) => {
    text += piece;
    if (!piece.includes('"table":"commits"')) return;
    written = engine.addFacts({ group, facts: [job("𠮷田", "Hooli", "2024")] });
    // On Neo4j the write waits for the export; on SQLite it must not.
    await (onNeo4j ? new Promise((resolve) => setTimeout(resolve, 1000)) : written);
  };
  await exportGroups(store, write, { groups: [group] });
  await written;
  expect(text).toBe(sampleAs(group));
  expect(await exported(store, group)).toContain("Hooli");
});

test("an export of nothing is refused", async () => {
  await expect(exported(await sqlite())).rejects.toThrow(/store has no data/);
  await expect(exported(store, freshGroup())).rejects.toThrow(/has no data/);
});

test("a group with data is never mixed into, and can be skipped", async () => {
  const group = freshGroup();
  const both = commitsOf([group, original], 2);
  await expect(restore(both)).rejects.toThrow(`already has data in "${original}"`);
  expect(await engine.graph.groups()).not.toContain(group);
  expect(await restore(both, { skipExisting: true })).toEqual({ groups: [group], skipped: [original], rows: 2 });
  expect(await exported(store, original)).toBe(sample);
});

test("one group can be taken from an export", async () => {
  const [wanted, other] = [freshGroup(), freshGroup()];
  await expect(restore(commitsOf([other], 1), { groups: [wanted] })).rejects.toThrow(/has no group/);
  await restore(commitsOf([other, wanted], 3), { groups: [wanted] });
  expect(await exported(store, wanted)).toBe(commitsOf([wanted], 3));
  expect(await engine.graph.groups()).not.toContain(other);
});

describe("a damaged export", () => {
  const onLine = (number, change) => (text) =>
    text
      .split("\n")
      .map((line, index) => (index === number - 1 ? change(line) : line))
      .join("\n");
  test.each([
    ["empty", () => "", /is empty/],
    ["another file", () => '{"a":1}\n', /Line 1: This is not the header/],
    ["a newer format", (text) => text.replace('"format":1', '"format":2'), /Line 1: .*format 2/],
    ["cut between lines", (text) => text.replace(/.*\n$/, ""), /cut off/],
    ["cut in a line", (text) => text.slice(0, -9), /Line \d+ is cut off/],
    ["a lost line", onLine(3, () => ""), /rows were exported, but the file has/],
    ["a repeated line", onLine(3, (line) => `${line}\n${line}`), /Line 4: .*repeat/],
    ["two exports", (text) => text + text, /already ended/],
    ["not JSON", onLine(3, () => "{"), /Line 3 is not JSON/],
    ["not UTF-8", (text) => Buffer.from(text.replace("ADD_FACTS", "é"), "latin1"), /Line 2 is not JSON in UTF-8/],
    ["a wrong type", (text) => text.replace(/"recordedAt":\d+/, '"recordedAt":"x"'), /Line 2: recordedAt: .*number/],
    ["a missing column", (text) => text.replace(/"attributes":\{.*?\},/, ""), /Line \d+: attributes/],
    ["an unknown column", (text) => text.replace('"row":{', '"row":{"z":1,'), /Line 2: .*"z"/],
    ["an unknown table", (text) => text.replace('"commits"', '"constructor"'), /Line 2: .*no table "constructor"/],
    ["an unlisted group", onLine(2, (line) => line.replace("test-", "x")), /Line 2: .*not in the header/],
    ["a NUL", (text) => text.replace("ADD_FACTS", "\\u0000"), /Line 2: kind: .*NUL/],
    ["an endless line", () => Buffer.alloc(65 * 2 ** 20, "x"), /Line 1 is longer than 64 MiB/],
  ])("%s", async (_, damage, message) => {
    const group = freshGroup();
    await expect(restore(damage(sampleAs(group)))).rejects.toThrow(message);
    await expect(exported(store, group)).rejects.toThrow(/has no data/);
  });

  test("leaves none of the batches that came before the damage, in any group", async () => {
    const groups = [freshGroup(), freshGroup()];
    const whole = commitsOf(groups, 5_100);
    await expect(restore(whole.slice(0, -9))).rejects.toThrow(/cut off/);
    for (const group of groups) await expect(exported(store, group)).rejects.toThrow(/has no data/);
    await restore(whole);
    expect(await exported(store, ...groups)).toBe(whole);
  });
});

test("a restore that hangs or dies leaves a closed group, which a second try takes over", async () => {
  const [group, next] = [freshGroup(), freshGroup()];
  const [, ...rows] = sampleAs(group).split(/(?<=\n)/);
  const [header, nextRow] = commitsOf([next, group], 1).split(/(?<=\n)/);
  async function* input() {
    // A row of another group makes the restore write the rows before it.
    yield Buffer.from([header, ...rows.slice(0, -1), nextRow].join(""));
    expect(await store.read(group).count("facts", [{ index: "key", where: {} }])).not.toEqual([0]);
    await expect(engine.graph.view({ group })).rejects.toThrow(/has not finished/);
    await expect(engine.addFacts({ group, facts: [job("Bo", "Acme", "2020")] })).rejects.toThrow(/has not finished/);
    await expect(exported(store, group)).rejects.toThrow(/partly restored/);
    expect(await engine.graph.groups()).not.toContain(group);
    await restore(commitsOf([group], 2));
    yield Buffer.from(jsonLines([{ group, table: "handles", row: { handle: "\u{10ffff}", entity: "e" } }]));
    yield Buffer.from(jsonLines([{ erstwhile: "end", rows: rows.length + 1 }]));
  }
  await expect(restoreGroups(store, input())).rejects.toThrow(/Another restore has taken over/);
  expect(await exported(store, group)).toBe(commitsOf([group], 2));
});
