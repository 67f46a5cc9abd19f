import { expect, test } from "vitest";
import { defaultOntology, defineOntology, entityTypeOf, relationTypeOf, suggest, z } from "../src/index.ts";
import { attributesOf, typesOf } from "./helpers.ts";

test("zod schemas give value types and descriptions", () => {
  const attributes = attributesOf({
    count: z.int().describe("How many").nullish(),
    day: z.iso.date(),
    cleaned: z.preprocess(String, z.string()),
    local: z.iso.datetime({ local: true }),
    size: z.union([z.literal("s"), z.literal("m")]),
    home: z.object({ city: z.string() }).meta({ id: "Home" }),
    loose: z.looseObject({ a: z.string() }),
    any: z.json(),
  });
  expect(attributes.fields[0].description).toBe("How many");
  expect(typesOf(attributes)).toEqual({
    count: { kind: "integer" },
    day: { kind: "date" },
    cleaned: { kind: "string" },
    local: { kind: "dateTime" },
    size: { kind: "enum", values: ["s", "m"] },
    home: { kind: "object", name: "Home", fields: [{ name: "city", type: { kind: "string" } }] },
    loose: { kind: "json" },
    any: { kind: "json" },
  });
});

test("zod's clean-ups and refinements run, and no default is filled in", () => {
  const { check } = attributesOf({
    code: z.string().trim().toUpperCase(),
    even: z.int().refine((n) => n % 2 === 0, "must be even"),
    plan: z.string().default("free"),
    at: z.iso.datetime(),
    home: z.object({ city: z.string(), zip: z.string().nullable(), country: z.string().default("PT") }),
  });
  expect(check({ code: " a ", even: 3, at: "2024-01-01T01:00+01:00", home: { city: "Porto" } })).toEqual({
    values: { code: "A", at: "2024-01-01T00:00:00.000Z", home: { city: "Porto" } },
    problems: [{ attribute: "even", message: 'Attribute "even" is not valid: must be even.' }],
  });
});

test("names that objects inherit are ordinary", () => {
  const { check } = attributesOf({ constructor: z.string(), nested: z.object({ toString: z.string().optional() }) });
  expect(check({ constructor: "a", nested: {} })).toEqual({ values: { constructor: "a", nested: {} }, problems: [] });
  expect(check({ valueOf: 1 }).problems[0].message).toContain("is not declared");
});

test("an open ontology has generic types, and a strict one has none", () => {
  const strict = defineOntology({ entities: { Person: {} } });
  expect([entityTypeOf(strict, "constructor"), relationTypeOf(strict, "X")]).toEqual([undefined, undefined]);
  expect(entityTypeOf(defaultOntology, "Person").keys).toEqual(["email"]);
  expect(relationTypeOf(defaultOntology, "TAMES")).toMatchObject({ name: "TAMES", from: [], cardinality: "many" });
});

test("a generic type takes any JSON, and nothing else", () => {
  const { check } = entityTypeOf(defaultOntology, "Dragon").attributes;
  const loop = {};
  loop.self = loop;
  const bad = { "@name": "x", ["__proto__"]: { a: 1 }, loop, big: 1n, nan: Number.NaN, day: new Date(0) };
  const { values, problems } = check({ ...bad, wings: { b: [null], a: 1 }, none: null });
  expect(JSON.stringify(values)).toBe('{"wings":{"a":1,"b":[null]}}');
  expect(problems.map(({ attribute }) => attribute)).toEqual(Object.keys(bad).sort());
});

test.each([
  ["works at", ' Did you mean "WORKS_AT"?'],
  ["Persn", ' Did you mean "Person"?'],
  ["Spaceship", ""],
  ["x", ""],
])("suggest(%j)", (name, expected) => {
  expect(suggest(name, ["WORKS_AT", "WORKS_ON", "Person", "id"])).toBe(expected);
});
