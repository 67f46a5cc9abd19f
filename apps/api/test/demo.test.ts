import { FOREVER } from "@erstwhile/core";
import { beforeAll, expect, test } from "vitest";
import { openStore } from "../src/cli/open-store.ts";
import { fillDemo } from "../src/demo/fill-demo.ts";
import { cast, unkeyed } from "../src/demo/story/cast.ts";
import { story } from "../src/demo/story/index.ts";
import { scratchFolder, serve } from "./cli-process.ts";

const folder = scratchFolder();
let server: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  server = await serve(["--data", folder]);
});

async function named(name, selection = "id", clocks = "") {
  const { entities } = await server.query(
    `{ entities(group: "demo", where: { name: { eq: "${name}" } } ${clocks}) { nodes { ${selection} } } }`,
  );
  return entities.nodes;
}

async function objects(name, relation, clocks = "") {
  const selection = `facts(where: { relation: { eq: "${relation}" } }) { nodes { object { name } } }`;
  const [{ facts }] = await named(name, selection, clocks);
  return facts.nodes.map((fact) => fact.object.name).sort();
}

test("the story is in date order", () => {
  const dates = story.map((scene) => scene.date);
  expect(dates).toEqual([...new Set(dates)].sort());
});

async function stored(table) {
  const store = await openStore({ store: "sqlite", data: folder });
  const [rows] = await store.read("demo").find(table, [{ index: "key", where: {} }]);
  await store.close();
  return rows.filter(({ recordedTo = FOREVER }) => recordedTo === FOREVER);
}

test("each of the cast is one entity, and a careless name is another until it is merged", async () => {
  const { entities } = await server.query('{ entities(group: "demo") { totalCount } }');
  expect(entities.totalCount).toBe(Object.keys({ ...cast, ...unkeyed }).length - (await stored("redirects")).length);
  expect(await named("Sam Okafor")).toHaveLength(3);
  expect(await named("Thomas Reyk")).toEqual([]);
});

test("the review queue has every kind of decision, and some verdicts", async () => {
  const decisions = await stored("decisions");
  const kinds = decisions.map(({ kind, rule, status }) => `${kind} ${rule} ${status}`);
  const merges = ["SCORE APPLIED", "SCORE PENDING", "AMBIGUOUS PENDING", "SCORE APPROVED"];
  const invalidations = ["TIE PENDING", "RIVAL APPROVED", "RIVAL REJECTED", "CORRECTION APPLIED"];
  for (const kind of merges) expect(kinds).toContain(`MERGE ${kind}`);
  for (const kind of invalidations) expect(kinds).toContain(`INVALIDATION ${kind}`);
  const waiting = decisions.filter(({ priority }) => priority !== null);
  expect(waiting.flatMap(({ flags }) => flags)).toContain("RESTS_ON_INFERRED_DATE");
  expect(waiting.flatMap(({ signals }) => signals.map(({ kind }) => kind))).toContain("NEIGHBOURS");
});

test("there is a thread, and there are communities", async () => {
  expect(await stored("threads")).toMatchObject([{ name: "Open day" }]);
  expect((await stored("communities")).length).toBeGreaterThan(3);
});

test.each([
  ["late news, before", "Mara Lindqvist", "WORKS_AT", 'asOf: "2022-06", knownAt: "2023"', ["Tidewell"]],
  ["late news, after", "Mara Lindqvist", "WORKS_AT", 'asOf: "2022-06"', ["Northlight Energy"]],
  ["a job change", "Mara Lindqvist", "WORKS_AT", "", ["Skerrow Harbour Trust"]],
  ["a correction, before", "Nadia Brankov", "WORKS_AT", 'asOf: "2017", knownAt: "2021-09"', ["Marine Inspectorate"]],
  ["a correction, after", "Nadia Brankov", "WORKS_AT", 'asOf: "2017"', ["Verrin Cableworks"]],
  ["an ending", "Agnes Flett", "WORKS_AT", "", []],
  ["an interlude", "Hana Kobori", "LIVES_IN", 'asOf: "2022-05"', ["Aldermouth"]],
  ["after an interlude", "Hana Kobori", "LIVES_IN", "", ["Port Ansel"]],
  ["a tie", "Bram Oosterhout", "LIVES_IN", "", ["Hallow", "Kelder"]],
  ["a rename, before", "Hana Kobori", "WORKS_AT", 'asOf: "2022"', ["Tidewell"]],
  ["a rename, after", "Hana Kobori", "WORKS_AT", "", ["Skerrow Tidal"]],
])("%s", async (_, name, relation, clocks, expected) => {
  expect(await objects(name, relation, clocks)).toEqual(expected);
});

test("attributes change, and are corrected", async () => {
  const [occupation, born] = ["... on Person { occupation }", "... on Person { born }"];
  expect(await named("Ines Varga", occupation, 'asOf: "2020"')).toEqual([{ occupation: "Entrepreneur" }]);
  expect(await named("Ines Varga", occupation)).toEqual([{ occupation: "Professor" }]);
  expect(await named("Agnes Flett", born, 'asOf: "2020", knownAt: "2020"')).toEqual([{ born: "1951" }]);
  expect(await named("Agnes Flett", born, 'asOf: "2020"')).toEqual([{ born: "1953" }]);
});

test("an interrupted fill resumes, and a later start adds nothing", async () => {
  const everything = `{
    episodes(group: "demo", first: 500) { nodes { key content } }
    facts(group: "demo", validity: ALL, first: 500) { nodes { sentence validFrom validTo recordedFrom } }
  }`;
  const rows = async ({ query }) =>
    Object.values(await query(everything)).flatMap(({ nodes }) => nodes.map((node) => JSON.stringify(node)).sort());
  const data = scratchFolder();
  const store = await openStore({ store: "sqlite", data });
  await fillDemo(store, story.slice(0, 5));
  await store.close();
  for (let start = 0; start < 2; start++) {
    const restarted = await serve(["--data", data]);
    expect(await rows(restarted)).toEqual(await rows(server));
    await restarted.stop();
  }
});
