import { expect, test } from "vitest";
import { defaultOntology, defineOntology, diffOntologies, ontologyFromJson, ontologyToJson, z } from "../src/index.ts";

const make = ({ fields = {}, pet = {}, owns = {}, relations = {}, open = false } = {}) =>
  defineOntology({
    open,
    entities: { Pet: { schema: z.object({ size: z.enum(["s", "m"]), tag: z.string(), ...fields }), ...pet }, Home: {} },
    relations: { OWNS: { from: ["Home"], ...owns }, ...relations },
  });

test("an ontology equals its JSON form", () => {
  expect(diffOntologies(defaultOntology, ontologyFromJson(ontologyToJson(defaultOntology)))).toEqual([]);
});

test.each([
  ["a new attribute", true, { fields: { age: z.int() } }],
  ["a new attribute that is a key", true, { fields: { chip: z.string() }, pet: { keys: ["chip"] } }],
  ["a further enum value", true, { fields: { size: z.enum(["s", "m", "l"]) } }],
  ["a description", true, { fields: { tag: z.string().describe("On its collar") } }],
  ["a wider end", true, { owns: { from: [] } }],
  ["a new relation that excludes an old one", true, { relations: { FEARS: { excludes: ["OWNS"] } } }],
  ["opening", true, { open: true }],
  ["an old attribute as a key", false, { pet: { keys: ["tag"] } }],
  ["one enum value fewer", false, { fields: { size: z.enum(["s"]) } }],
  ["a constraint", false, { fields: { tag: z.string().max(3) } }],
  ["a narrower end", false, { owns: { to: ["Pet"] } }],
  ["a cardinality", false, { owns: { cardinality: "onePerObject" } }],
])("%s: safe is %s", (_, safe, change) => {
  const changes = diffOntologies(make(), make(change));
  expect(changes).not.toEqual([]);
  expect(changes.every((one) => one.safe)).toBe(safe);
});

test("a rename is never guessed", () => {
  const [before, after] = ["Pet", "Animal"].map((name) => defineOntology({ entities: { [name]: {} } }));
  const texts = (renames) => diffOntologies(before, after, renames).map(({ text }) => text);
  expect(texts({})).toEqual(["Entity type Pet: removed", "Entity type Animal: added"]);
  expect(texts({ types: [["Pet", "Animal"]] })).toEqual(["Entity type Animal: renamed from Pet"]);
});
