import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { passagesOf } from "../../src/search/text/passages.ts";
import { parseMoment } from "../../src/time/moment.ts";
import { onNeo4j } from "../stores.ts";
import { knows, likes, lives, person, searcher } from "./searcher.ts";

const range = (length) => Array.from({ length }, (_, at) => at);

test("time filters apply before the cut, and history is opt-in", async () => {
  const { tell, facts } = await searcher();
  await tell([
    ...range(120).map((n) => lives("Ines", `Town ${n}`, `${1900 + n}`)),
    lives("Omar", "Ines Bay", "2001", "2999"),
  ]);
  expect(await facts("where does Ines live", { first: 5 })).toEqual(
    expect.arrayContaining(["Ines lives in Town 119", "Omar lives in Ines Bay"]),
  );
  expect(await facts("town")).toEqual(["Ines lives in Town 119"]);
  expect(await facts("Ines town", { asOf: "1950-06" })).toEqual(["Ines lives in Town 50"]);
  expect(await facts("town 7", { validity: "ENDED", first: 1 })).toEqual(["Ines lives in Town 7"]);
  const during = { from: parseMoment("1910-06"), to: parseMoment("1911-06") };
  expect((await facts("Ines", { during })).sort()).toEqual(["Ines lives in Town 10", "Ines lives in Town 11"]);
});

test("an earlier knownAt finds what was known then, with the same scores", async () => {
  const { engine, group, tell, facts, said, hits } = await searcher();
  const { recordedAt: knownAt } = await tell([lives("Ines", "Porto", "2020"), likes("Omar", "Porto")]);
  const scores = async (more) => (await hits("facts", "Ines Porto", more)).map(({ row, score }) => [row.id, score]);
  const then = await scores({ asOf: "2024-06-05" });
  await tell([lives("Ines", "Oslo", "2024-06-01")]);
  expect(await facts("Ines", { asOf: "2024-06-05" })).toEqual(["Ines lives in Oslo"]);
  expect(await scores({ asOf: "2024-06-05", knownAt })).toEqual(then);
  expect(await said("Oslo", { knownAt })).toEqual([]);

  const [{ row }] = await hits("facts", "Omar");
  await engine.retractFact({ group, id: row.id });
  expect(await facts("Omar", { validity: "ALL" })).toEqual([]);
  expect(await facts("Omar", { knownAt })).toEqual(["Omar likes Porto"]);
});

test("facts and entities are found by the names and attributes that they have at the time", async () => {
  const { tell, facts, names } = await searcher();
  const named = (name, job) => person(name, { key: "p:1", attributes: { job } });
  await tell([{ ...lives("", "Porto", "2010"), subject: named("Ines Vale", "baker") }], { referenceTime: "2015" });
  expect(await facts("Vale")).toEqual(["Ines Vale lives in Porto"]);
  await tell([], { entities: [named("Ines Roth", "pilot")], referenceTime: "2020" });
  expect(await facts("Roth")).toEqual(["Ines Roth lives in Porto"]);
  expect(await facts("Vale")).toEqual([]);
  expect(await facts("Vale", { asOf: "2016" })).toEqual(["Ines Vale lives in Porto"]);
  expect([await names("Vale"), await names("pilots"), await names("baker")]).toEqual([
    ["Ines Roth"],
    ["Ines Roth"],
    [],
  ]);
  expect(await names("baker", { asOf: "2016" })).toEqual(["Ines Vale"]);
});

test("a query is plain text in any script", async () => {
  const { tell, facts } = await searcher();
  const cases = {
    青岚: "青岚科技",
    北: "北京市",
    서울: "서울에",
    lodz: "Łódź",
    STRASSE: "Straße",
    nguyen: "Nguyễn",
    αθηνα: "Αθήνα",
    abc: "ＡＢＣ",
    किताब: "किताब",
    กรุงเทพ: "กรุงเทพมหานคร",
    "C++": "C++",
    "c#": "C#",
    NOT: "Not",
    "D:\\q3\\plan.txt": "D:\\q3\\plan.txt",
    "R&D (east)": "R&D (east)",
    constructor: "Constructor",
    "🐝": "🐝 hives",
  };
  await tell([...Object.values(cases), "कातिब"].map((name) => likes("Ada", name)));
  for (const [query, name] of Object.entries(cases)) expect(await facts(query), query).toEqual([`Ada likes ${name}`]);
  for (const query of ["", '"', "*", "'; --", "\0", "\ud800"]) expect(await facts(query)).toEqual([]);
});

test("groups never overlap or affect each other's scores, and several can be named", async () => {
  const stem = randomUUID();
  const [small, large] = [await searcher({}, `${stem}-north`), await searcher({}, `${stem}-north-1`)];
  await small.tell([likes("Ada", "Green tea"), likes("Bo", "Coffee")]);
  const before = await small.hits("facts", "tea");
  await large.tell(range(150).map((n) => likes(`P${n}`, "Tea")));
  expect((await small.hits("facts", "tea")).map(({ score }) => score)).toEqual([before[0].score]);
  const both = await small.hits("facts", "tea", { groups: [small.group, large.group], first: 500 });
  expect(both).toHaveLength(151);
  expect(both.find(({ view }) => view.group === small.group).score).toBe(before[0].score);
  expect(await small.facts("tea", { groups: [stem] })).toEqual([]);
});

test("filters apply before the cut, whether few or many pass them", async () => {
  const { tell, say, facts, names, said } = await searcher();
  await tell([
    ...range(150).map((n) => likes("Ada", `Tea ${n}`, "tea tea", { stars: 1 })),
    likes("Bo", "Hut", "Bo once had some tea in a hut by the sea", { stars: 5 }),
    ...range(onNeo4j ? 0 : 510)
      .map((n) => likes("Bo", `Hut ${n % 2}`, undefined, { stars: 5 }))
      .map((fact, n) => ({ ...fact, relation: "VISITED", attributes: undefined, validFrom: `${1400 + n}` })),
    knows("Tea Lady Of The Long Name", "Cy"),
  ]);
  const only = ["Bo once had some tea in a hut by the sea"];
  expect(await facts("tea", { first: 1, where: { facts: { attributes: { stars: { gt: 4 } } } } })).toEqual(only);
  expect(await facts("tea", { first: 1, where: { facts: { subjectIs: { name: { eq: "Bo" } } } } })).toEqual(only);
  expect(await names("tea", { first: 1, where: { entities: { type: { eq: "Person" } } } })).toEqual([
    "Tea Lady Of The Long Name",
  ]);
  await say("tea, please", { thread: "a", metadata: { room: 1 } });
  await say("more tea", { thread: "b", metadata: { room: 2 } });
  expect(await said("tea", { where: { episodes: { metadata: { room: { eq: 2 } } } } })).toEqual(["more tea"]);
  expect(await said("tea", { where: { episodes: { thread: "a" } } })).toEqual(["tea, please"]);
});

test("a message is found by its date, its speaker and the question that it answers", async () => {
  const { say, said, hits } = await searcher();
  const may = { referenceTime: "2023-05-08T10:00:00Z", thread: "t" };
  await say("What is your dog called?", { ...may, speaker: "Bo" });
  await say("Unrelated.", { ...may, thread: "other" });
  await say("Biscuit.", { ...may, speaker: "Ada" });
  await say("Good morning.", { referenceTime: "2023-06-01T10:00:00Z", thread: "t", speaker: "Bo" });
  expect(await said("dog")).toEqual(["What is your dog called?", "Biscuit."]);
  const [best] = await hits("episodes", "Ada's dog");
  expect(best.signals.map(({ kind }) => kind)).toEqual(["KEYWORD", "NEIGHBORS", "SPEAKER", "LENGTH"]);
  expect(best.signals.reduce((sum, { contribution }) => sum + contribution, 0)).toBeCloseTo(best.score);
  expect(await said("June 2023", { first: 1 })).toEqual(["Good morning."]);
  expect(await said("morning", { asOf: "2023-05-20" })).toEqual([]);
});

test("passages lose nothing", () => {
  for (const text of ["A sentence. ".repeat(300), "x".repeat(3000), "😀 word\n".repeat(500), "short"]) {
    const passages = passagesOf(text);
    expect(passages.join("")).toBe(text);
    expect(passages.every((passage) => [...passage].length <= 802)).toBe(true);
  }
});

test("a center lifts what is near it, even from beyond the cut", async () => {
  const { tell, facts, hits } = await searcher();
  const { entities } = await tell(
    [
      ...range(120).map((n) => likes(`P${n}`, `Q${n}`, "jazz")),
      likes("Ada", "Club", "some old jazz"),
      knows("Ada", "Bo"),
      likes("Bo", "Bar", "some new jazz"),
    ],
    { entities: [person("Ada")] },
  );
  expect(await facts("jazz", { first: 1 })).toEqual(["jazz"]);
  expect(await facts("jazz", { first: 1, center: entities[0] })).toEqual(["some old jazz"]);
  const near = await hits("facts", "some", { center: entities[0] });
  expect(near.map(({ signals }) => signals.find(({ kind }) => kind === "DISTANCE").value)).toEqual([0, 1]);
});

test("recipes explore the graph, spread the hits and count mentions", async () => {
  const { engine, group, tell, facts, names, hits } = await searcher();
  await tell([likes("Ada", "Opera"), lives("Ada", "Oslo"), likes("Cy", "Rain")]);
  expect(await facts("opera", { recipe: "EXPLORE" })).toEqual(["Ada likes Opera", "Ada lives in Oslo"]);
  expect(await names("opera", { recipe: "EXPLORE" })).toEqual(["Opera", "Ada"]);
  await engine.communities.build({ group });
  expect((await hits("communities", "opera")).map(({ row }) => row.summary)).toEqual([expect.stringContaining("Ada")]);

  const sentences = ["bees make honey daily", "bees make honey daily too", "wild bees sting when they get very angry"];
  await tell(sentences.map((sentence, n) => likes("Di", `Hive ${n}`, sentence)));
  expect(await facts("bees", { first: 2 })).not.toContain(sentences[2]);
  expect(await facts("bees", { first: 2, recipe: "DIVERSE" })).toContain(sentences[2]);
  for (const _ of range(3)) await tell([likes("Di", "Hive 2", sentences[2])]);
  expect(await facts("bees", { first: 1, recipe: "POPULAR" })).toEqual([sentences[2]]);
});

test("another process's writes are found at once", async () => {
  const one = await searcher();
  const other = await searcher({}, one.group);
  await one.tell([lives("Ines", "Porto", "2020")]);
  expect(await other.facts("Ines")).toEqual(["Ines lives in Porto"]);
  await one.tell([lives("Ines", "Oslo", "2021")]);
  expect(await other.facts("Ines")).toEqual(["Ines lives in Oslo"]);
});

test.each([
  ["x".repeat(10_001), {}, /limit is 10000/],
  ["x", { first: 501 }, /at most 500/],
  ["x", { options: { ranker: "DISTANCE" } }, /needs "center"/],
  ["x", { options: { methods: ["GRAPH"] } }, /needs KEYWORD or VECTOR/],
  ["x", { options: { diversity: 2 } }, /from 0 to 1/],
  ["x", { recipe: "PRECISE" }, /--reranker/],
  ["x", { recipe: "SEMANTIC" }, /--embedder/],
  ["x", { vector: [0, 0] }, /not all zero/],
  ["x", { signal: AbortSignal.abort(new Error("gone")) }, /gone/],
])("bad request %# is refused", async (query, more, message) => {
  await expect((await searcher()).facts(query, more)).rejects.toThrow(message);
});
