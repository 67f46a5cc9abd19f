import { expect, test } from "vitest";
import { ontologyFromJson, z } from "../src/index.ts";
import { mistakesOf } from "./helpers.ts";

const entity = (Person) => ({ entities: { Person } });
const attribute = (a) => entity({ schema: { type: "object", properties: { a } } });
const zod = (a) => entity({ schema: z.object({ a }) });
const relation = (R) => ({ entities: { Person: {}, Place: {} }, relations: { R, MET: { event: true }, S: {} } });

test.each([
  [null, "Top level: must be an object"],
  [{}, '"entities" is empty'],
  [{ entites: {} }, 'Did you mean "entities"?'],
  [{ entities: { Person: {}, person: {} } }, '"person": differs from "Person" only in case'],
  [{ entities: { " ": {} } }, "a name cannot be empty"],
  [entity({ key: [] }), 'Entity type "Person": has no option "key". Did you mean "keys"?'],
  [entity({ keys: "email" }), '"keys" must be a list of names such as ["email"]'],
  [entity({ stable: ["brn"], schema: z.object({ born: z.string() }) }), 'Did you mean "born"?'],
  [entity({ keys: ["a"], schema: z.object({ a: z.boolean() }) }), "a boolean cannot identify"],
  [entity({ graphqlName: "A b" }), '"graphqlName" must be a GraphQL name'],
  [entity({ schema: z.string() }), "Use z.object"],
  [entity({ schema: { a: z.string() } }), "bare zod shape"],
  [entity({ schema: { a: { type: "string" } } }), 'schema has "a", which declares no attributes'],
  [entity({ schema: z.object({}).refine(() => true) }), "each attribute is checked alone"],
  [entity({ schema: z.object({ "@name": z.string() }) }), '"@name" is reserved'],
  [entity({ schema: { properties: { ["__proto__"]: {} } } }), "JavaScript reserves"],
  [attribute({ type: "str" }), 'schema/properties/a/type must be one of "array"'],
  [attribute({ $ref: "#/$defs/Gone" }), '"#/$defs/Gone", which it does not hold'],
  [attribute({ pattern: "(" }), "Invalid regular expression"],
  [zod(z.date().optional()), 'attribute "a" is a z.date(), which has no JSON form. Use z.iso.date()'],
  [zod(z.array(z.object({ b: z.bigint() }))), 'attribute "a.b" is a z.bigint()'],
  [zod(z.set(z.string())), "Use z.array"],
  [zod(z.string().transform(Number)), 'attribute "a" is transformed'],
  [zod(z.string().pipe(z.coerce.number())), 'attribute "a" is transformed'],
  [zod(z.stringbool()), 'attribute "a" is transformed'],
  [zod(z.iso.datetime({ precision: 0 })), "Remove the precision"],
  [relation({ to: ["Plce"] }), 'Relation "R": "to" names "Plce", which is not a declared entity type. Did you'],
  [relation({ cardinality: "one" }), '"cardinality" must be one of "many", "onePerSubject"'],
  [relation({ excludes: ["R"] }), "the relation itself"],
  [relation({ excludes: ["NOPE"] }), "not a declared relation"],
  [relation({ excludes: ["MET"] }), "an event has no rivals"],
  [relation({ event: true, excludes: ["S"] }), 'Remove "excludes" or "event"'],
  [relation({ event: true, cardinality: "oneToOne" }), 'Remove "cardinality" or "event"'],
  [relation({ symmetric: true, from: ["Person"], to: ["Place"] }), "List the same types"],
])("mistake %#", (definition, message) => {
  expect(mistakesOf(definition)).toEqual([expect.stringContaining(message)]);
});

test("all mistakes are listed at once", () => {
  const definition = { entities: { A: { keys: ["x"] }, B: { plural: 1 } }, relations: { R: { from: ["C"] } } };
  expect(() => ontologyFromJson(definition)).toThrow(/has 3 mistakes:\n.*"A".*\n.*"B".*\n.*"R"/);
});

test("exclusion is mutual, and a symmetric limit binds both ends", () => {
  const { relations } = ontologyFromJson(relation({ excludes: ["S"], symmetric: true, cardinality: "onePerSubject" }));
  expect(relations.get("S").excludes).toEqual(["R"]);
  expect(relations.get("R").cardinality).toBe("oneToOne");
});
