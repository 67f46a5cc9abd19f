import { expect, test } from "vitest";
import { ontologyFromJson } from "../src/index.ts";
import fixture from "./fixtures/pydantic.json" with { type: "json" };
import { typesOf } from "./helpers.ts";

const { entities } = ontologyFromJson(fixture.ontology);
const customer = entities.get("Customer").attributes;

test("accepts whatever Pydantic serialised, and accepts its own result unchanged", () => {
  for (const [name, sample] of Object.entries(fixture.samples)) {
    const { check } = entities.get(name).attributes;
    const { values, problems } = check(sample);
    expect(problems).toEqual([]);
    expect(check(values)).toEqual({ values, problems: [] });
  }
});

test("gives each field its narrowest type", () => {
  const types = typesOf(customer);
  const named = (kind) => Object.keys(types).filter((name) => types[name].kind === kind);
  expect(named("json")).toEqual(["counts", "balance", "pet", "either", "anything"]);
  expect(named("integer")).toEqual(["age", "level"]);
  expect(named("number")).toEqual(["step", "score"]);
  expect(types).toMatchObject({
    "first name": { kind: "string" },
    old_tier: { kind: "enum", name: "Tier", values: ["free", "pro plus"] },
    only: { kind: "enum", values: ["one"] },
    home: { kind: "object", name: "Address" },
    past: { kind: "list", item: { kind: "object", name: "Address" } },
    tags: { kind: "list", item: { kind: "string" }, unique: true },
    point: { kind: "list", item: { kind: "number" } },
    pair: { kind: "list", item: { kind: "json" } },
    born: { kind: "date" },
    seen: { kind: "dateTime" },
  });
});

test("takes descriptions from docstrings, and prefers a field's own", () => {
  expect([...entities.values()].map((type) => type.description)).toEqual(["Someone who buys", "Part of a firm"]);
  const described = (name) => customer.fields.find((field) => field.name === name).description;
  expect(["tier", "old_tier"].map(described)).toEqual(["Their plan", "How much they pay"]);
});

test("a model that refers to itself is JSON from there on, and is still checked", () => {
  const { attributes } = entities.get("Unit");
  expect(typesOf(attributes).parent).toEqual({ kind: "json" });
  expect(attributes.check({ parent: { code: "a", parent: { code: 1 } } }).problems[0].message).toBe(
    'Attribute "parent.parent.code" must be string, but is 1.',
  );
});

test.each([
  [{ seen: "2024-03-04T10:30:00+01:00" }, { seen: "2024-03-04T09:30:00.000Z" }],
  [{ seen: "2024-03-04 09:30" }, { seen: "2024-03-04T09:30:00.000Z" }],
  [{ tags: ["b", "a", "b"] }, { tags: ["a", "b"] }],
  [{ home: { postcode: null, country: null, city: "Porto" } }, { home: { city: "Porto" } }],
  [{ counts: { b: 1, a: -0 }, age: null }, { counts: { a: 0, b: 1 } }],
  [
    { 名前: "亜", constructor: "c" },
    { constructor: "c", 名前: "亜" },
  ],
])("keeps %j as %j", (given, kept) => {
  expect(JSON.stringify(customer.check(given))).toBe(JSON.stringify({ values: kept, problems: [] }));
});

test.each([
  [{ age: 150 }, '"age" must be < 150, but is 150.'],
  [{ age: "3" }, '"age" must be integer, but is "3".'],
  [{ old_tier: "gold" }, 'must be one of "free", "pro plus", but is "gold".'],
  [{ level: 3 }, "must be one of 1, 2"],
  [{ either: true }, "must be integer or must be string"],
  [{ born: "2023-02-30" }, 'format "date"'],
  [{ seen: "09:30" }, "must be a date and time"],
  [{ handle: "ana" }, "must match pattern"],
  [{ home: {} }, "required property 'city'"],
  [{ past: [{ cty: "Porto" }] }, '"past.0.cty" is not declared. Did you mean "city"?'],
  [{ counts: { ["__proto__"]: 1 } }, "reserved key"],
  [{ pair: ["a"] }, "fewer than 2 items"],
])("refuses %j", (given, message) => {
  const { values, problems } = customer.check({ ...given, name: "Ana" });
  expect(values).toEqual({ name: "Ana" });
  expect(problems).toEqual([{ attribute: Object.keys(given)[0], message: expect.stringContaining(message) }]);
});
