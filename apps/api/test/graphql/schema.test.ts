import { defaultOntology, ontologyFromJson } from "@erstwhile/ontology";
import fc from "fast-check";
import { printSchema, validateSchema } from "graphql";
import { expect, test } from "vitest";
import { buildFixedSchema } from "../../src/graphql/build-schema.ts";
import { buildSchema } from "../../src/graphql/index.ts";
import { nameOntology } from "../../src/graphql/naming/names.ts";
import * as reserved from "../../src/graphql/naming/reserved.ts";
import { client, object, staff, text } from "./client.ts";

const names = (definition) => nameOntology(ontologyFromJson(definition));
const entities = (...types) => Object.fromEntries(types.map((type) => [type, {}]));

test("the printed schema of a small ontology", async () => {
  await expect(printSchema(buildSchema(ontologyFromJson(staff)))).toMatchFileSnapshot("staff-schema.snap");
});

test("the default ontology, and an empty one, give valid schemas", () => {
  expect(validateSchema(buildSchema(defaultOntology))).toEqual([]);
  expect(validateSchema(buildSchema(ontologyFromJson({ open: true, entities: {} })))).toEqual([]);
});

test("every fixed name is reserved, so that no feature renames a user's", () => {
  const schema = buildFixedSchema();
  const outside = (held, ...types) =>
    types.flatMap((type) => Object.keys(schema.getType(type).getFields())).filter((name) => !held.includes(name));
  const held = reserved.RESERVED_TYPES.flatMap((type) => reserved.TYPE_SUFFIXES.map((suffix) => type + suffix));
  expect(Object.keys(schema.getTypeMap()).filter((type) => !type.startsWith("__") && !held.includes(type))).toEqual([]);
  expect(outside(reserved.RESERVED_QUERIES, "Query")).toEqual([]);
  expect(outside(reserved.RESERVED_MUTATIONS, "Mutation").filter((name) => name.startsWith("add"))).toEqual([]);
  expect(outside(reserved.RESERVED_ENTITY_FIELDS, "Entity", "EntityWhere", "EntitySort", "EntityInput")).toEqual([]);
  expect(outside(reserved.RESERVED_FACT_FIELDS, "Fact", "FactWhere", "FactSort", "FactInput")).toEqual([]);
});

test.each([
  ["Person", "Person person people"],
  ["Decision", "DecisionEntity decisionEntity decisionEntities"],
  ["Query", "QueryEntity queryEntity queryEntities"],
  ["String", "StringEntity stringEntity stringEntities"],
  ["PersonConnection", "PersonConnectionEntity personConnectionEntity personConnectionEntities"],
  ["NetworkConnection", "NetworkConnection networkConnection networkConnections"],
  ["Sheep", "Sheep sheep allSheep"],
  ["Series", "Series series allSeries"],
  ["Status", "Status statusEntity statuses"],
  ["API", "API api apis"],
  ["sales person", "SalesPerson salesPerson salesPeople"],
  ["People", "People peopleEntity allPeople"],
])("the entity type %s is named %s", (type, expected) => {
  const named = names({ entities: entities("Person", type) }).entities.get(type);
  expect(`${named.type} ${named.one} ${named.many}`).toBe(expected);
});

test("a name that the ontology chose is used, or refused by its setting", () => {
  const chosen = names({
    entities: { Person: { graphqlName: "Human", plural: "folk" } },
    relations: { OWNS: { inverse: "owners" } },
  }).entities.get("Person");
  expect(chosen).toMatchObject({ type: "Human", many: "folk", relationFields: [{ name: "owns" }, { name: "owners" }] });
  expect(() => names({ entities: { Person: { graphqlName: "Fact" } } })).toThrow('Person.graphqlName gives "Fact"');
});

test("clashing names can all be written, filtered and read", async () => {
  const keys = ["summary", "facts", "first name", "名前", "__x", "visit", "constructor"];
  const { ask } = await client({
    entities: {
      Visit: {
        schema: object({
          ...Object.fromEntries(keys.map((key) => [key, text])),
          state: { enum: ["in-progress", "true", "2nd"] },
        }),
      },
    },
    relations: { VISIT: { from: ["Visit"], to: ["Visit"], schema: object({ subject: text }) } },
  });
  await ask(`mutation { addVisitFacts($G, input: [{ subjectAttribute: "s", object: { name: "B" }, subject: {
    name: "A", summaryAttribute: "1", factsAttribute: "2", firstName: "3", mingQian: "4", x: "5", visit: "6", state: true_
  } }]) { recordedAt } }`);
  const { nodes } =
    await ask(`{ visits($G, where: { mingQian: { eq: "4" }, state: { in: [true_, in_progress, _2nd] } }) {
    nodes { attributes summaryAttribute constructorAttribute state visitFacts { nodes { __typename subjectAttribute } } } } }`);
  expect(nodes).toEqual([
    {
      attributes: { summary: "1", facts: "2", "first name": "3", 名前: "4", __x: "5", visit: "6", state: "true" },
      summaryAttribute: "1",
      constructorAttribute: null,
      state: "true_",
      visitFacts: { nodes: [{ __typename: "VisitFact", subjectAttribute: "s" }] },
    },
  ]);
});

test("any mix of awkward names gives a valid schema, whatever their order", () => {
  const awkward = fc.constantFrom(
    ..."Person People person PersonEdge Entity EntityEntity Fact Generic Episode Long id name by knows knowsBy KNOWS 名前 __x 3D - Sheep allSheep PersonName".split(
      " ",
    ),
  );
  const some = fc.uniqueArray(awkward, { minLength: 1, maxLength: 6, selector: (name) => name.toLowerCase() });
  const property = fc.property(some, some, some, (types, relations, attributes) => {
    const schema = object(Object.fromEntries(attributes.map((key) => [key, { enum: attributes }])));
    const each = (list) => Object.fromEntries(list.map((name) => [name, { schema }]));
    const build = (a, b) => buildSchema(ontologyFromJson({ entities: each(a), relations: each(b) }));
    const described = (built) => Object.values(built.getQueryType().getFields()).map((f) => `${f.name} ${f.type}`);
    const built = build(types, relations);
    expect(validateSchema(built)).toEqual([]);
    expect(described(build(types.toReversed(), relations.toReversed())).sort()).toEqual(described(built).sort());
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("the number of types grows linearly, however many ends a relation lists", () => {
  const size = (count) => {
    const types = Array.from({ length: count }, (_, i) => `T${i}`);
    const relations = Object.fromEntries(types.map((type) => [`R_${type}`, { from: types, to: types }]));
    return Object.keys(buildSchema(ontologyFromJson({ entities: entities(...types), relations })).getTypeMap()).length;
  };
  expect(size(30) - size(20)).toBe(size(20) - size(10));
});

test("an attribute named like a member of every object works in variables", async () => {
  const { ask } = await client({ entities: { Car: { schema: object({ constructor: text, toString: text }) } } });
  const add = "mutation($input: [CarInput!]!) { addCars($G, input: $input) { entities { attributes } } }";
  expect((await ask(add, { input: [{ name: "A" }] })).entities).toEqual([{ attributes: {} }]);
  const find = "query($where: CarWhere) { cars($G, where: $where) { totalCount } }";
  expect(await ask(find, { where: { name: { eq: "A" } } })).toEqual({ totalCount: 1 });
});
