import fc from "fast-check";
import { expect, test } from "vitest";
import { defaultOntology, ontologyFromJson, ontologyToJson } from "../src/index.ts";
import fixture from "./fixtures/pydantic.json" with { type: "json" };
import { mistakesOf } from "./helpers.ts";

const describeAll = ({ open, entities, relations }) => JSON.stringify([open, [...entities], [...relations]]);

function expectRoundTrip(ontology) {
  const text = JSON.stringify(ontologyToJson(ontology));
  const again = ontologyFromJson(JSON.parse(text));
  expect(JSON.stringify(ontologyToJson(again))).toBe(text);
  expect(describeAll(again)).toBe(describeAll(ontology));
}

test("the JSON form round-trips", () => {
  expectRoundTrip(defaultOntology);
  expectRoundTrip(ontologyFromJson(fixture.ontology));
});

function slotsOf(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]);
}

test("a damaged ontology is refused with an OntologyError, or works", () => {
  const { Customer, Unit } = fixture.ontology.entities;
  const sound = {
    entities: { Customer: { ...Customer, keys: ["email"] }, Unit },
    relations: { A: { from: ["Unit"], to: ["Unit"], excludes: ["B"], symmetric: true }, B: { cardinality: "many" } },
  };
  const word = fc.constantFrom("$ref", "type", "enum", "items", "anyOf", "properties", "pattern", "$id", "event");
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom("#", "#/$defs/Unit", "#/%", "object", "array", "null", [], [{ $ref: "#" }], { $ref: "#" }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.option(word, { freq: 2 }), junk), { minLength: 1, maxLength: 2 });
  const property = fc.property(fc.noBias(edits), (changes) => {
    const definition = structuredClone(sound);
    for (const [index, word, value] of changes) {
      const slots = slotsOf(definition);
      const [holder, key] = slots[index % slots.length];
      holder[Array.isArray(holder) ? key : (word ?? key)] = structuredClone(value);
    }
    if (mistakesOf(definition).length > 0) return;
    const ontology = ontologyFromJson(definition);
    expectRoundTrip(ontology);
    for (const [name, { attributes }] of ontology.entities) {
      const { values } = attributes.check(fixture.samples[name] ?? {});
      expect(JSON.parse(JSON.stringify(values))).toEqual(values);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("any JSON is an ontology or an OntologyError", () => {
  const property = fc.property(fc.jsonValue(), (value) => {
    for (const definition of [value, { entities: value }, { entities: { A: { schema: value } }, relations: value }]) {
      expect(mistakesOf(definition).join()).not.toMatch(/Cannot read|is not a function|is not iterable/);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
