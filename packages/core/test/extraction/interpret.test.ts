import { defineOntology } from "@erstwhile/ontology";
import fc from "fast-check";
import { expect, test } from "vitest";
import { answer as form } from "../../src/extraction/answer.ts";
import { chunksOf } from "../../src/extraction/chunks.ts";
import { interpret } from "../../src/extraction/index.ts";
import { outputOf } from "../../src/extraction/output.ts";
import { formatMoment, parseMoment } from "../../src/index.ts";
import { answer } from "../scripted-model.ts";
import { job, ontology } from "./harbour.ts";

const closed = defineOntology({
  entities: { Person: {}, Company: {} },
  relations: { worksAt: { from: ["Person"], to: ["Company"] } },
});

function read(content, reply, { said = "2024-03-04", using = ontology, ...fields } = {}) {
  const { at, precision, offset } = parseMoment(said);
  const episode = {
    source: "TEXT",
    content,
    referenceTime: at,
    referencePrecision: precision,
    referenceOffset: offset,
  };
  const stored = JSON.stringify(outputOf(form.parse(JSON.parse(reply)), { entities: [], facts: [] }));
  const { told, setAside } = interpret(JSON.parse(stored), { ...episode, ...fields }, using);
  return { ...told, reasons: setAside.map(({ reason }) => reason) };
}

const quote = "Ada works at Lumo";

test.each([
  ["-1 day", "2024-03-04T23:30:00-08:00", "2024-03-03"],
  ["+0 days", "2024-01-01T00:30:00+09:00", "2024-01-01"],
  ["-1 year", "2024-01-01T00:30:00+09:00", "2023"],
  ["-1 month", "2024-03-31", "2024-02"],
  ["-2 weeks", "2024-03-04", "2024-02-19"],
  ["-1 day", "2024-03", "2024-03"],
  ["-1 year", "2024", "2023"],
  ["2024-03-04T09:00", "2024-03-04T23:30:00-08:00", "2024-03-04T17:00:00.000Z"],
  ["2019-03", "2024-03-04", "2019-03"],
])("%s, said at %s, is %s", (from, said, expected) => {
  const [{ dates }] = read(quote, answer([{ ...job, quote, from }]), { said }).facts;
  expect(formatMoment(dates.validFrom, dates.validFromPrecision)).toBe(expected);
});

test("an end of 'present' ends nothing, and one with no date is a claim of its own", () => {
  const kinds = (dates) => read(quote, answer([{ ...job, quote, ...dates }])).facts.map(({ dates }) => dates.kind);
  expect(kinds({ from: "2019", to: "present" })).toEqual(["open"]);
  expect(kinds({ from: "2019", to: "ended" })).toEqual(["open", "ending"]);
});

test.each([
  ["Ada’s  at\n“Lumo” now", 'ada\'s at "Lumo"', "Ada’s  at\n“Lumo"],
  ['{\n  "Ada": "Lum\\u00f6"\n}', '"Ada":"Lumö"', 'Ada": "Lum\\u00f6'],
  ["アダはＬｕｍｏで働く。", "アダはLumoで働く", "アダはＬｕｍｏで働く"],
])("a quote of %j is kept in the episode's own words", (content, given, kept) => {
  expect(read(content, answer([{ ...job, quote: given }])).facts).toMatchObject([{ quote: kept }]);
});

test.each([
  [{ quote: "" }, "It has no quote."],
  [{ quote: "." }, "is not in the episode"],
  [{ quote: "Ada worked at Lumo" }, "is not in the episode"],
  [{ object: "Berth:Lumo" }, "WORKS_AT goes to Company"],
  [{ object: "Person:Ada", relation: "KNOWS" }, "to itself"],
  [{ from: "last spring" }, "is not a date"],
  [{ from: "2020", to: "2019" }, "after it ends"],
  [{ subject: "Person:A\0da" }, "has a NUL"],
])("a fact with %j is set aside", (change, reason) => {
  const { facts, reasons } = read(`${quote}.`, answer([{ ...job, quote, ...change }]));
  expect(facts).toEqual([]);
  expect(reasons[0]).toContain(reason);
});

test("an excluded type is kept out even if the model gives it", () => {
  const result = read(quote, answer([{ ...job, quote }]), { excludedTypes: ["Company"] });
  expect(result).toMatchObject({ facts: [], entities: [{ name: "Ada" }] });
  expect(result.reasons).toContain('The type "Company" is excluded.');
});

test("a stored answer is read again under another ontology", () => {
  const reply = answer([
    { ...job, quote },
    { ...job, quote, relation: "LIKES" },
  ]);
  expect(read(quote, reply).facts.map(({ relation }) => relation)).toEqual(["WORKS_AT", "LIKES"]);
  const { facts, reasons } = read(quote, reply, { using: closed });
  expect(facts.map(({ relation }) => relation)).toEqual(["worksAt"]);
  expect(reasons).toEqual([expect.stringContaining('no relation "LIKES"')]);
});

test("a loose reply is read as far as it goes", () => {
  const lease = { quote, subject: "Lumo", relation: "leases", object: 4, attributes: { rent: 900, view: "sea" } };
  const values = [{ quote, entity: "Ada", attribute: "Languages", value: "Welsh" }];
  const reply = { entities: [{ name: "Ada", type: "person" }], facts: [lease, "Ada, Lumo"], values };
  const { entities, facts, reasons } = read(quote, JSON.stringify(reply));
  expect(facts).toMatchObject([{ object: { type: "Berth", name: "4" }, attributes: { rent: 900 } }]);
  expect(entities[0]).toMatchObject({ type: "Person", attributes: { languages: ["Welsh"] } });
  expect(reasons).toEqual([expect.stringContaining("not in the form"), expect.stringContaining('"view"')]);
});

test("no answer makes it throw, and every quote that it keeps is in the episode", () => {
  const words = [
    "Ada",
    "Lumo",
    "Person",
    "Other",
    "WORKS_AT",
    "__proto__",
    "constructor",
    "@name",
    "age",
    "ended",
    "2019",
  ];
  const text = fc.oneof(
    { arbitrary: fc.constantFrom(...words, "", "-9999 years"), weight: 6 },
    fc.string({ unit: "binary" }),
  );
  const list = (...names) => fc.array(fc.record(Object.fromEntries(names.map((name) => [name, text]))));
  const reply = fc.record({
    entities: list("name", "type"),
    facts: list("quote", "subject", "relation", "object", "from", "to"),
    values: list("quote", "entity", "attribute", "value", "from"),
  });
  const content = words.join(" ");
  fc.assert(
    fc.property(reply, (given) => {
      const { facts, entities } = read(content, JSON.stringify(given));
      const quotes = [
        ...facts.map(({ quote }) => quote),
        ...entities.flatMap(({ quotes }) => Object.values(quotes ?? {})),
      ];
      for (const kept of quotes) expect(content).toContain(kept);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  ["sentences", (n) => `Line ${n} is a sentence. `, /\. $/],
  ["Japanese", (n) => `これは${n}番目の文です。`, /。$/],
  ["JSON", (n) => `{"id":${n},"name":"é"},`, /\},$/],
  ["text with no break", (n) => `${n}🙂`, /\P{Cs}$/u],
])("chunks of %s end at a boundary and lose nothing", async (_, unit, boundary) => {
  const text = Array.from({ length: 400 }, (_, n) => unit(n)).join("");
  let covered = 0;
  for (const chunk of await chunksOf(text, 500)) {
    expect(chunk).toMatch(boundary);
    expect([...chunk].length).toBeLessThanOrEqual(500);
    expect(text.indexOf(chunk)).toBeLessThanOrEqual(covered);
    covered = text.indexOf(chunk) + chunk.length;
  }
  expect(covered).toBe(text.length);
});
