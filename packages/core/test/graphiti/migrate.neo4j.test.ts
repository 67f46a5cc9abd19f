// Graphiti's layout, written directly, for the cases that its own pipeline seldom makes. The target is SQLite, for speed.
import { randomUUID } from "node:crypto";
import { defaultOntology, ontologyFromJson } from "@erstwhile/ontology";
import { afterAll, expect, test } from "vitest";
import { Engine, FOREVER, migrateFromGraphiti, neo4jOf, openSqliteStore } from "../../src/index.ts";
import { freshGroup, neo4jOptions, openTestStore, scratchPath } from "../stores.ts";

const { driver, database } = neo4jOf(await openTestStore());
const from = { url: process.env.NEO4J_URI, ...neo4jOptions };
const store = await openSqliteStore(scratchPath());
afterAll(() => store.close());

const day = (n: number) => new Date(Date.UTC(2025, 0, n)).toISOString();
const year = (n: number) => new Date(Date.UTC(n, 0)).toISOString();
const entity = (uuid: string, labels: string[] = [], more = {}) => ({
  uuid,
  name: uuid,
  labels,
  created_at: day(1),
  ...more,
});
const edge = (uuid: string, words: string, more = {}) => {
  const [source_uuid, name, target_uuid] = words.split(" ");
  return { uuid, source_uuid, name, target_uuid, fact: uuid, created_at: day(2), valid_at: year(2020), ...more };
};

async function write({ entities = [], edges = [], episodes = [] }, group = freshGroup()) {
  await driver.executeQuery(
    `CALL () { UNWIND $episodes AS row CREATE (n:Episodic) SET n = row, n.group_id = $group }
    CALL () { UNWIND $entities AS row CREATE (n:Entity) SET n:$(row.labels), n = row, n.group_id = $group }
    UNWIND $edges AS row
    MATCH (s:Entity {group_id: $group, uuid: row.source_uuid}), (o:Entity {group_id: $group, uuid: row.target_uuid})
    CREATE (s)-[r:RELATES_TO]->(o) SET r = row, r.group_id = $group`,
    { group, entities, edges, episodes },
    { database },
  );
  return group;
}

const start = (group: string, more = {}) =>
  migrateFromGraphiti({ from, store, ontology: defaultOntology, groups: [group], ...more });

async function migrate(group: string, more = {}) {
  let last: Awaited<ReturnType<ReturnType<typeof start>["next"]>>["value"];
  for await (last of start(group, more));
  const findings = Object.fromEntries(last.findings.map(({ reason, examples }) => [reason, examples]));
  return { ...last, findings };
}

const engine = await Engine.open({ store, ontology: defaultOntology });
afterAll(() => engine.close());

async function factsOf(group: string, clocks = {}, validity = "VALID") {
  const view = await engine.graph.view({ group, ...clocks });
  return (await engine.graph.facts([{ view, validity, first: 200 }]))[0].nodes;
}

test("any mix of rivals and repeats reads as Graphiti has it, on both clocks, though the run is interrupted", async () => {
  let seed = Number(process.env.ERSTWHILE_FUZZ ?? 7);
  const pick = (n: number) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % n;
  };
  const [people, firms] = [
    ["p0", "p1", "p2", "p3", "p4", "p5"],
    ["f0", "f1", "f2"],
  ];
  const episodes = Array.from({ length: 20 }, (_, n) => ({ uuid: `e${n}`, content: "Text", created_at: day(n + 1) }));
  const edges = Array.from({ length: 90 }, (_, n) => {
    const [created, since, kind] = [2 + pick(15), 2000 + pick(12), pick(4)];
    const words = [`WORKS_AT f${pick(3)}`, `LIKES f${pick(3)}`, `DISLIKES f${pick(3)}`, `MARRIED_TO p${pick(6)}`][
      pick(4)
    ];
    return edge(`x${n}`, `p${pick(6)} ${words}`, {
      ...{ created_at: day(created), valid_at: year(since), episodes: [`e${created - 1}`, `e${pick(25)}`] },
      invalid_at: kind < 2 ? null : year(since + 1 + pick(6)),
      expired_at: kind < 2 ? null : day(created + (kind === 2 ? 0 : 1 + pick(4))),
    });
  });
  const entities = [...people.map((id) => entity(id, ["Person"])), ...firms.map((id) => entity(id, ["Organization"]))];
  const group = await write({ entities, edges, episodes });
  for await (const { share } of start(group)) {
    expect(share).toBeLessThan(1);
    break;
  }
  const { state, findings } = await migrate(group);
  expect(state).toBe("DONE");
  expect(Object.keys(findings)).toEqual(["Facts that overlap a rival, and keep their interval by a verdict"]);

  for (let known = 1; known <= 22; known++) {
    const believed = edges.filter(({ created_at }) => created_at <= day(known));
    const expected = believed.map(({ uuid, valid_at, invalid_at, expired_at }) => {
      return `${uuid} ${Date.parse(valid_at)} ${invalid_at && expired_at <= day(known) ? Date.parse(invalid_at) : FOREVER}`;
    });
    const facts = await factsOf(group, { knownAt: Date.parse(day(known)) }, "ALL");
    const found = facts.map(({ sentence, validFrom, validTo }) => `${sentence} ${validFrom} ${validTo}`);
    expect(found.sort(), `day ${known}`).toEqual(expected.sort());
  }
});

const ODD = {
  entities: [
    entity("ada", ["Person", "Spy"], { email: "a@example.com", shoe: 38, summary: "met\nShe collects maps." }),
    entity("twin", ["Person"], { name: "ada", email: "a@example.com" }),
    entity("acme"),
    entity("rome", ["Place"], { created_at: null }),
  ],
  edges: [
    edge("met", "ada KNOWS twin", { where: "Rome", valid_at: null }),
    edge("job", "ada WORKS_AT acme"),
    edge("trip", "ada VISITED rome", { invalid_at: year(2021) }),
    edge("backwards", "twin LIVES_IN rome", { invalid_at: year(2010) }),
    edge("withdrawn", "ada ADMIRES rome", { expired_at: day(5) }),
  ],
};

test("what the ontology has no place for is kept in another form, and reported", async () => {
  const group = await write(ODD);
  const { migrated, findings } = await migrate(group);
  expect(migrated).toEqual({ entities: 4, facts: 5, episodes: 0, sagas: 0 });
  expect(findings).toEqual({
    "Items with no created_at, recorded with the earliest": ["rome"],
    "Facts with no valid_at, which start when they were stated": ["met"],
    "Facts that end before they start, kept with an unknown start and so never valid": ["backwards"],
    "WORKS_AT facts between types that the ontology does not allow it, stored as GRAPHITI_WORKS_AT": ["job"],
    "VISITED facts that end, which an event does not, stored as GRAPHITI_VISITED": ["trip"],
    "Attributes that KNOWS does not admit, kept as text in an episode": ["met"],
    "Attributes that an entity's type does not admit, kept as text in an episode": ["ada"],
    "Labels besides an entity's type, kept as text in an episode": ["ada"],
    "Summaries that say more than their facts, kept as text in an episode": ["ada"],
  });
  const sentences = async (clocks = {}) => (await factsOf(group, clocks)).map(({ sentence }) => sentence).sort();
  expect(await sentences()).toEqual(["job", "met"]);
  expect(await sentences({ knownAt: Date.parse(day(4)) })).toEqual(["job", "met", "withdrawn"]);

  await engine.resolution.resolveEntities({ group });
  const view = await engine.graph.view({ group });
  const [{ nodes: adas }] = await engine.graph.entities([{ view, where: { name: { eq: "ada" } } }]);
  expect(adas).toHaveLength(2);
  const texts = async () =>
    (await store.read(group).find("episodes", [{ index: "key", where: {} }]))[0].map(({ content }) => content);
  expect(await texts()).toContain('ada (Person)\nShe collects maps.\n{"shoe":38}\nLabels: Person, Spy');

  for (const { id } of adas) await engine.forgetting.eraseEntity({ group, id });
  expect((await texts()).join()).not.toMatch(/maps|ada/);
  expect(await store.read(group).count("graphitiClaims", [{ index: "key", where: {} }])).toEqual([0]);
});

test("a closed ontology sets aside what it lacks", async () => {
  const ontology = ontologyFromJson({ entities: { Person: {}, Place: {} }, relations: { LIVES_IN: {} } });
  const { migrated, findings } = await migrate(await write(ODD), { ontology });
  expect(migrated).toMatchObject({ entities: 3, facts: 1 });
  expect(findings).toMatchObject({
    "Entities of a type that the ontology lacks": ["acme"],
    "Facts about an entity that was set aside, or is in another group": ["job"],
    "Facts of a relation that the ontology lacks": ["met", "trip", "withdrawn"],
  });
});

test("a verdict lasts only as long as Graphiti's overlap, so the ontology's rules go on from there", async () => {
  const group = await write({
    entities: [entity("ada", ["Person"]), entity("acme", ["Organization"]), entity("globex", ["Organization"])],
    edges: [
      edge("old", "ada WORKS_AT acme", { invalid_at: year(2022), expired_at: day(9) }),
      edge("new", "ada WORKS_AT globex", { valid_at: year(2022), created_at: day(8) }),
    ],
  });
  expect((await migrate(group)).findings).toEqual({});
  const [subject, object] = [
    { type: "Person", name: "ada" },
    { type: "Organization", name: "acme" },
  ];
  await engine.addFacts({
    group,
    facts: [{ subject, relation: "WORKS_AT", object, validFrom: "2024", sentence: "back" }],
  });
  expect(await factsOf(group)).toMatchObject([{ sentence: "back" }]);
});

test("it refuses a group with other history, a source that has changed, and a bad source", async () => {
  const [group, used] = [await write({ entities: [entity("a")] }), freshGroup()];
  await engine.addFacts({ group: used, entities: [{ type: "Person", name: "Ada" }] });
  await expect(migrate(group, { into: used })).rejects.toThrow("has been written to already");
  await migrate(group);
  await write({ entities: [entity("b")] }, group);
  await expect(migrate(group)).rejects.toThrow("has changed since");
  expect(await migrate(group, { into: freshGroup() })).toMatchObject({ migrated: { entities: 2 } });
  await expect(migrate(randomUUID())).rejects.toThrow("no Graphiti group");
  await expect(migrate(group, { from: { url: "bolt://me:secret@127.0.0.1" } })).rejects.toThrow("hold no user name");
});
