import { defaultOntology } from "@erstwhile/ontology";
import { expect, test } from "vitest";
import { normaliseName, parseMoment } from "../../src/index.ts";
import { openTestStore } from "../stores.ts";
import { Story } from "./story.ts";

const store = await openTestStore();
const person = (name, more = {}) => ({ type: "Person", name, ...more });
const born = (date) => person("Ada Lind", { attributes: { born: date } });

/** Sends each mention in an episode of its own, and numbers the entities that they resolve to. */
async function resolved(...mentions) {
  const story = await Story.open(store);
  const ids = [];
  for (const mention of mentions) ids.push((await story.add({ entities: [mention] })).entities[0]);
  return ids.map((id) => [...new Set(ids)].indexOf(id));
}

test.each([
  ["Ørsted  A/S", "ØRSTED A-S", true],
  ["J.R. O’Neil", "JR ONeil", true],
  ["서울 식품", "서울식품", true],
  ["ＡＣＭＥ", "acme", true],
  ["Straße", "STRASSE", true],
  ["C#", "C", false],
  ["C++", "C", false],
  ["Line 1.5", "Line 15", false],
  ["Floor -1", "Floor 1", false],
  ["Peña", "Pena", false],
  ["!!!", "???", false],
])("%s and %s are one name: %s", (a, b, same) => {
  expect(normaliseName(a) === normaliseName(b)).toBe(same);
});

test.each([
  ["a name, within its type", [person("Ada"), person("ADA"), { type: "Thing", name: "Ada" }], [0, 0, 1]],
  [
    "a key, whatever the name",
    [person("Ada", { key: "1" }), person("Mrs Lind", { key: "1" }), person("Mrs Lind")],
    [0, 0, 0],
  ],
  ["keys of one kind keep namesakes apart", [person("Ada", { key: "crm:1" }), person("Ada", { key: "crm:2" })], [0, 1]],
  [
    "keys of two kinds do not",
    [person("Ada", { key: "crm:1" }), person("Ada", { key: "hr:2" }), person("Ada", { key: "hr:3" })],
    [0, 0, 1],
  ],
  [
    "an identifying attribute",
    [
      person("A. Lind", { attributes: { email: "a@example.org" } }),
      person("Ada", { attributes: { email: "A@example.org" } }),
    ],
    [0, 0],
  ],
  ["a stable attribute", [born("1950-01-02"), born("1980-03-04"), born("1950"), born("1980-03-04")], [0, 1, 0, 1]],
  [
    "a mention that fits two joins neither",
    [born("1950"), born("1980"), person("Ada Lind"), person("Ada Lind")],
    [0, 1, 2, 2],
  ],
])("mentions resolve by %s", async (_, mentions, expected) => {
  expect(await resolved(...mentions)).toEqual(expected);
});

test("a name with very many bearers still resolves each of them", async () => {
  const namesakes = Array.from({ length: 40 }, (_, n) => born(`${1900 + n}`));
  expect((await resolved(...namesakes, ...namesakes)).slice(40)).toEqual(namesakes.map((_, n) => n));
});

test("a bare name follows the keyed mention in its own episode", async () => {
  const story = await Story.open(store);
  await story.add({ entities: [person("Ada", { key: "1" }), person("Ada", { key: "2" })] });
  const { entities } = await story.add({ entities: [person("Ada"), person("Ada", { key: "2" })] });
  expect(entities[0]).toBe(entities[1]);
});

test("the commonest spelling is shown, then the longest, until a keyed write says otherwise", async () => {
  const story = await Story.open(store);
  const shown = [];
  for (const mention of [
    person("JR Lind"),
    person("J.R. Lind"),
    person("JR Lind"),
    person("jr lind", { key: "1" }),
    person("JR Lind"),
  ]) {
    await story.add({ entities: [mention] });
    shown.push(...(await story.names()).values());
  }
  expect(shown).toEqual(["JR Lind", "J.R. Lind", "JR Lind", "jr lind", "jr lind"]);
});

test("keyed names have a history, in whatever order they arrive", async () => {
  const story = await Story.open(store);
  let id = "";
  for (const [referenceTime, name] of [
    ["2015", "Ada Moss"],
    ["2016", "Ada Moss"],
    ["2011", "Ada Lind"],
    ["2019", "Ada Reed"],
  ]) {
    [id] = (await story.add({ referenceTime, entities: [person(name, { key: "1" })] })).entities;
  }
  const { graph } = story.engine;
  const views = await Promise.all(
    ["1990", "2015", "2020"].map((asOf) => graph.view({ group: story.group, asOf: parseMoment(asOf).at })),
  );
  const names = (await graph.entitiesById(views.map((view) => ({ view, id })))).map(({ name }) => name);
  expect(names).toEqual(["Ada Lind", "Ada Moss", "Ada Reed"]);
});

test("an open ontology admits what it does not declare, and knows what it does in any case", async () => {
  const story = await Story.open(store, { ontology: defaultOntology });
  const fact = (relation, type, name, validFrom) => ({
    subject: { type: "person", name: "Ada" },
    relation,
    object: { type, name },
    validFrom,
  });
  await story.add({
    facts: [
      fact("works at", "Organization", "Elm", "2011"),
      fact("WORKS_AT", "Organization", "Fir", "2012"),
      fact("tames", "Dragon", "Ash", "2013"),
    ],
  });
  expect(await story.timeline()).toEqual([
    "Ada WORKS_AT Elm 2011..2012",
    "Ada WORKS_AT Fir 2012..",
    "Ada tames Ash 2013..",
  ]);
});
