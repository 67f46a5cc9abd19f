// The graph as someone with a Cypher shell sees it.
import { expect, test } from "vitest";
import { neo4jOf } from "../../src/store/open-store.ts";
import { FOREVER } from "../../src/time/moment.ts";
import { at, person, store, works, world } from "../graph/world.ts";
import { freshGroup } from "../stores.ts";

const plain = (value) => JSON.parse(JSON.stringify(value, (_, each) => (each?.toNumber ? each.toNumber() : each)));

async function ask(group, text) {
  const { records } = await neo4jOf(store).cypher(text, { group, forever: FOREVER });
  return records.map((record) => plain([...record.values()]));
}

test("has entities under their types, and each version of a fact as a relationship", async () => {
  const { group, tell } = world();
  await tell(
    "2020",
    [works("Ada", "Elm", "2019", undefined, { role: "cook" })],
    [person("Ada", { age: 30, tags: ["a"] })],
  );
  await tell("2022", [works("Ada", "Oak", "2021")], [person("Ada", { age: 32 })]);
  expect(
    await ask(
      group,
      `MATCH (p:Entity:Person {group: $group, name: 'Ada'})-[f:WORKS_AT]->(o:Place)
       RETURN p.age, p.tags, o.name, f.role, f.validFrom, f.validTo, f.recordedTo = $forever ORDER BY o.name, f.recordedFrom`,
    ),
  ).toEqual([
    [32, ["a"], "Elm", "cook", at("2019"), FOREVER, false],
    [32, ["a"], "Elm", "cook", at("2019"), at("2021"), true],
    [32, ["a"], "Oak", null, at("2021"), FOREVER, true],
  ]);
});

const times = { validFrom: 0, validTo: FOREVER, recordedFrom: 1, recordedTo: FOREVER };
const version = { ...times, validFromPrecision: null, validFromInferred: false, validToPrecision: null };
const entity = (id, type, more = {}) => ({ id, type, name: id, normalName: id, ...times, ...more });
const value = (subject, relation, value) => ({ id: relation, subject, relation, value, since: 0, ...version });
const fact = (subject, relation, object, attributes = {}) => ({
  ...{ id: "f", subject, relation, object, attributes, ...version },
  ...{ sentence: null, disputed: false, until: FOREVER, lapsed: false, marks: null },
});

function rows() {
  const group = freshGroup();
  return {
    ask: (text) => ask(group, text),
    apply: (changes) => store.write(group, (transaction) => transaction.apply(changes)),
    nodes: async () =>
      (await ask(group, "MATCH (e:Entity {group: $group}) RETURN e.id, labels(e) ORDER BY e.id")).map(([id, labels]) =>
        [id, ...labels.filter((label) => label !== "Entity")].join(":"),
      ),
    edges: async () =>
      (await ask(group, "MATCH (s:Entity {group: $group})-[f]->(o) RETURN s.id + type(f) + o.id")).flat(),
  };
}

test("follows rows that come in any order, change and go", async () => {
  const { apply, nodes, edges, ask } = rows();
  await apply({ insert: { facts: [fact("a", "R", "b")], values: [value("a", "age", 3)] } });
  await apply({ insert: { entities: [entity("a", "Cat"), entity("b", "Dog"), entity("c", "Dog")] } });
  expect([await nodes(), await edges()]).toEqual([["a:Cat", "b:Dog", "c:Dog"], ["aRb"]]);
  const age = () => ask("MATCH (e:Entity {group: $group, id: 'a'}) RETURN e.age, e.recordedTo");
  expect(await age()).toEqual([[3, FOREVER]]);

  const closed = entity("a", "Cat", { recordedTo: 2 });
  await apply({
    update: { entities: [closed], facts: [fact("a", "S", "c")] },
    remove: { values: [value("a", "age", 3)] },
  });
  expect([await age(), await edges()]).toEqual([[[null, 2]], ["aSc"]]);

  const retyped = entity("a", "Fox", { recordedFrom: 3 });
  await apply({ insert: { entities: [retyped] }, remove: { entities: [entity("b", "Dog")] } });
  expect(await nodes()).toEqual(["a:Fox", "c:Dog"]);

  await apply({ remove: { entities: [closed, retyped] } });
  expect(await ask("MATCH (e:Entity {group: $group, id: 'a'}) RETURN size(keys(e)), labels(e)")).toEqual([
    [2, ["Entity"]],
  ]);
  await apply({ remove: { facts: [fact("a", "S", "c")] } });
  expect([await nodes(), await edges()]).toEqual([["c:Dog"], []]);
});

test("keeps users' names for things as text, and apart from its own", async () => {
  const { apply, nodes, edges, ask } = rows();
  const odd = "a `b`: {c} \\u0060 $d";
  const attributes = { group: "other", id: 1.5, nested: { a: 1 }, [odd]: [1, "x"] };
  await apply({
    insert: {
      entities: [entity("a", odd), entity("b", "_facts"), entity("c", "Entity")],
      values: [value("a", "group", "other")],
      facts: [fact("a", odd, "b", attributes)],
    },
  });
  expect([await nodes(), await edges()]).toEqual([[`a:${odd}`, "b:__facts", "c"], [`a${odd}b`]]);
  const [[inEntity, inFact]] = await ask(
    "MATCH (e:Entity {group: $group})-[f]->() RETURN e.attribute_group, properties(f)",
  );
  expect(inEntity).toBe("other");
  expect(inFact).toMatchObject({
    id: "f",
    attribute_group: "other",
    attribute_id: 1.5,
    nested: '{"a":1}',
    [odd]: '[1,"x"]',
  });
});
