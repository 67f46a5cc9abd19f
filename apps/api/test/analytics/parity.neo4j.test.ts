import { FOREVER, formatMoment, neo4jOf } from "@erstwhile/core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { freshGroup } from "../../../../packages/core/test/stores.ts";
import { person, works } from "../graphql/client.ts";
import { server } from "./server.ts";

const NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"];
const FIRMS = ["Acme", "Brix", "Corv"];
const [group, twin] = [freshGroup(), freshGroup()];
const commits: number[] = [];
let api: Awaited<ReturnType<typeof server>>;

/** Claims in no order of time, with renames, changing values, endings and retractions. */
async function seed(into: string, state: number): Promise<number[]> {
  const pick = (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
  const year = () => String(pick([2015, 2017, 2019, 2021, 2023]));
  const someone = () => {
    const key = pick(NAMES);
    return { ...person(key), key };
  };
  const times = [];
  for (let step = 0; step < 8; step++) {
    const [changed, friend] = [someone(), someone()];
    const attributes = {
      salary: pick([10, 20, 2 ** 40]),
      level: pick(["junior", "team lead"]),
      skills: pick([["Go"], ["Go", 'a "b"'], ["C"]]),
      seen: `${year()}-03-04T05:06:07.000Z`,
      address: { "post code": pick(["N1", "E2"]) },
    };
    const job = () => ({
      ...works("", pick(FIRMS), year(), { attributes: { role: pick(["cook", "clerk", null]) } }),
      subject: someone(),
    });
    const { recordedAt } = await api.engine.addFacts({
      group: into,
      entities: [{ ...changed, name: changed.name + pick(["", " Lee"]), attributes, attributesFrom: year() }],
      facts: [
        job(),
        job(),
        { subject: someone(), relation: "KNOWS", object: friend, validFrom: year() },
        { subject: friend, relation: "likes `it`", object: { type: "Dish", name: "Soup" }, validTo: year() },
      ],
    });
    times.push(recordedAt);
    if (step % 3 !== 2) continue;
    const { facts } = await api.main(
      `{ facts(group: "${into}", where: { relation: { eq: "WORKS_AT" } }) { nodes { id sentence } } }`,
    );
    const { id } = pick(facts.nodes.sort((a, b) => a.sentence.localeCompare(b.sentence)));
    const correction =
      step === 2
        ? api.engine.retractFact({ group: into, id })
        : api.engine.endFact({ group: into, id, validTo: "2024" });
    times.push((await correction).recordedAt);
  }
  return times;
}

beforeAll(async () => {
  api = await server();
  commits.push(...(await seed(group, 7)));
  await seed(twin, 11);
});
afterAll(() => api.close());

const VARIABLES = "$group: ID!, $asOf: DateTime, $knownAt: DateTime";
const AT = "group: $group, asOf: $asOf, knownAt: $knownAt";
const FACT = "id relation validFrom validFromPrecision validTo recordedFrom disputed";
const byId = (items) => [...items].sort((a, b) => (a.id < b.id ? -1 : 1));
const ids = (items) => items.map(({ id }) => id).sort();
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

async function expectSameEntities(at) {
  const [main, analytics] = await Promise.all([
    api.main(
      `query(${VARIABLES}, $validity: Validity) { entities(${AT}) { nodes { id type name
        ... on Person { salary level skills seen address { postCode } }
        facts(validity: $validity) { totalCount nodes { ${FACT} other { id name } } } } } }`,
      at,
    ),
    api.analytics(
      `query(${VARIABLES}, $validity: Validity) { entities(${AT}, validity: $validity) { id type name
        asPerson { salary level skills seen address }
        relatedConnection { totalCount edges { properties { ${FACT} } node { id name } } } } }`,
      at,
    ),
  ]);
  const answered = analytics.entities.map(({ asPerson, relatedConnection: { totalCount, edges }, ...entity }) => ({
    ...entity,
    ...(asPerson && { ...asPerson, address: asPerson.address && { postCode: asPerson.address["post code"] } }),
    facts: { totalCount, nodes: byId(edges.map(({ properties, node }) => ({ ...properties, other: node }))) },
  }));
  const expected = main.entities.nodes.map((each) => ({
    ...each,
    facts: { ...each.facts, nodes: byId(each.facts.nodes) },
  }));
  expect(answered, JSON.stringify(at)).toEqual(byId(expected));
  return answered;
}

function* clocks() {
  yield { group, asOf: "2021", knownAt: formatMoment(commits[1]) };
  yield { group, asOf: "2016", knownAt: formatMoment(commits[7]) };
  yield { group, asOf: "2021", knownAt: formatMoment(commits[7]) };
  yield { group, asOf: "2025" };
  yield { group: twin, asOf: "2021" };
}

test("entities, their names, values and facts are the main schema's at every clock", async () => {
  const seen = new Set();
  for (const at of clocks()) seen.add(JSON.stringify(await expectSameEntities(at)));
  expect(seen.size).toBe([...clocks()].length);
  await expectSameEntities({ group, asOf: "2020", validity: "ENDED" });
  expect(await expectSameEntities({ group, knownAt: "2001" })).toEqual([]);
});

async function peopleAt(at) {
  const { people } = await api.main(
    `query(${VARIABLES}) { people(${AT}) { nodes { id name salary level skills seen
      worksAt { nodes { role } } knows { nodes { other { id } } } } } }`,
    at,
  );
  const friendsOf = ({ knows }) => knows.nodes.map(({ other }) => people.nodes.find(({ id }) => id === other.id));
  return people.nodes.map((each) => ({ ...each, friends: friendsOf(each) }));
}

test.each([
  [
    '{ knows: { some: { worksAtConnection: { some: { edge: { role: { eq: "cook" } } } } } } }',
    ({ friends }) => friends.some(({ worksAt }) => worksAt.nodes.some(({ role }) => role === "cook")),
  ],
  ["{ worksAt: { none: {} } }", ({ worksAt }) => worksAt.nodes.length === 0],
  [
    '{ OR: [{ NOT: { salary: { gt: 10 } } }, { name: { contains: "Lee" } }] }',
    ({ salary, name }) => !(salary > 10) || name.includes("Lee"),
  ],
  [
    '{ OR: [{ skills: { includes: "C" } }, { level: { eq: team_lead }, seen: { gte: "2019" } }] }',
    ({ skills, level, seen }) => skills?.includes("C") || (level === "team_lead" && seen >= "2019"),
  ],
  [
    "{ knows: { all: { NOT: { salary: { eq: 20 } } } } }",
    ({ friends }) => friends.length > 0 && friends.every(({ salary }) => salary !== 20),
  ],
  ["{ knows: { single: {} } }", ({ friends }) => friends.length === 1],
  ["{ knowsConnection: { aggregate: { count: { edges: { gte: 2 } } } } }", ({ friends }) => friends.length >= 2],
])("the filter %s holds for those of whom the main schema shows it", async (where, holds) => {
  const sizes = new Set();
  for (const at of clocks()) {
    const { people } = await api.analytics(`query(${VARIABLES}) { people(${AT}, where: ${where}) { id } }`, at);
    expect(ids(people), JSON.stringify(at)).toEqual(ids((await peopleAt(at)).filter(holds)));
    sizes.add(people.length);
  }
  expect(sizes.size).toBeGreaterThan(1);
});

test("sorts and aggregates count only what the main schema shows", async () => {
  for (const at of clocks()) {
    const main = await api.main(
      `query(${VARIABLES}) { people(${AT}, sort: { salary: DESC }) { nodes { salary } }
        organizations(${AT}) { nodes { id worksAtBy { nodes { validFrom subject { salary } } } } } }`,
      at,
    );
    const { peopleConnection, organizations } = await api.analytics(
      `query(${VARIABLES}) {
        peopleConnection(${AT}, sort: { salary: DESC }) { edges { node { salary } } aggregate { node { salary { sum } } } }
        organizations(${AT}) { id worksAtByConnection {
          aggregate { count { edges } node { salary { sum } } edge { validFrom { min } } } } } }`,
      at,
    );
    expect(peopleConnection.edges.map(({ node }) => node)).toEqual(main.people.nodes);
    expect(peopleConnection.aggregate.node.salary.sum).toBe(sum(main.people.nodes.map(({ salary }) => salary)));
    expect(organizations.map(({ worksAtByConnection }) => worksAtByConnection.aggregate)).toEqual(
      byId(main.organizations.nodes).map(({ worksAtBy: { nodes } }) => ({
        count: { edges: nodes.length },
        node: { salary: { sum: sum(nodes.map(({ subject }) => subject.salary)) } },
        edge: { validFrom: { min: nodes.map(({ validFrom }) => validFrom).sort()[0] ?? null } },
      })),
    );
  }
});

test("an entity that is merged, restored, retyped and erased is what it was at each knownAt", async () => {
  const { engine, store } = api;
  const group = freshGroup();
  const added = await engine.addFacts({
    group,
    entities: [person("Ada", { salary: 1 }), person("Zed", { level: "junior" }), { type: "Dish", name: "Soup" }],
    facts: [works("Ada", "Acme", "2019"), works("Zed", "Brix", "2021")],
  });
  const [ada, zed, soup] = added.entities;
  const merged = await engine.identity.merge({ group, ids: [ada, zed] });
  const labelled = async () =>
    (await neo4jOf(store).cypher("MATCH (p:Entity:Person {group: $group}) RETURN p.id", { group })).records.length;
  expect(await labelled()).toBe(1);
  const mentions = await store.read(group).find("mentions", [{ index: "key", where: {} }]);
  const ofZed = mentions.flat().filter(({ name, recordedTo }) => name === "Zed" && recordedTo === FOREVER);
  const undone = await engine.identity.split({ group, mentions: ofZed.map(({ id }) => id) });
  expect(await labelled()).toBe(2);
  const retyped = await engine.identity.retype({ group, id: soup, type: "Person" });

  const people = async ({ recordedAt }) => {
    const at = { group, asOf: "2100", knownAt: formatMoment(recordedAt) };
    return (await expectSameEntities(at)).filter(({ type }) => type === "Person").length;
  };
  expect(await Promise.all([added, merged, undone, retyped].map(people))).toEqual([2, 1, 2, 3]);

  const { entities } = await api.analytics(`{ entities(group: "${group}") { id } }`);
  expect(ids(entities)).toEqual(expect.arrayContaining([ada, zed]));

  await store.write(group, async (transaction) => {
    const [entities] = await transaction.find("entities", [{ index: "key", where: { id: soup } }]);
    await transaction.apply({ remove: { entities } });
  });
  expect(await Promise.all([added, retyped].map(people))).toEqual([2, 2]);
});
