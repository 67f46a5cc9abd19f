import { expect, test } from "vitest";
import { client, person, works } from "./client.ts";

const named = ({ nodes }) => nodes.map((node) => (node.object ?? node).name);

async function career() {
  const api = await client();
  const first = await api.tell({
    referenceTime: "2020",
    entities: [person("Ines", { occupation: "intern", salary: 5_000_000_000, skills: ["Go"], level: "team lead" })],
    facts: [works("Ines", "Acme", "2020", { attributes: { role: "engineer" } }), works("Pavel", "Acme", "2019")],
  });
  await api.tell({
    referenceTime: "2024",
    entities: [
      person("Ines", { occupation: "director", seen: "2024-01-01T09:00:00+09:00" }),
      person("Pavel", { salary: 9 }),
    ],
    facts: [
      works("Ines", "Globex", "2023-05"),
      { subject: person("Ines"), relation: "KNOWS", object: person("Pavel") },
    ],
  });
  return { ...api, ines: first.entities[0].id, early: first.recordedAt };
}

test("nested fields and counts inherit both clocks, and may override them", async () => {
  const { ask, ines, early } = await career();
  const query = `query($asOf: DateTime, $knownAt: DateTime) { person($G, id: "${ines}", asOf: $asOf, knownAt: $knownAt) {
    occupation worksAt { nodes { object { name worksAtBy { totalCount } } } } later: worksAt(asOf: "2024") { nodes { object { name } } } } }`;
  const line = async (clocks) => {
    const { occupation, worksAt, later } = await ask(query, clocks);
    return `${occupation} ${named(worksAt)} ${worksAt.nodes[0].object.worksAtBy.totalCount} ${named(later)}`;
  };
  expect(await line({})).toBe("director Globex 1 Globex");
  expect(await line({ asOf: "2021" })).toBe("intern Acme 2 Globex");
  expect(await line({ knownAt: early })).toBe("intern Acme 2 Acme");
});

test("typed filters and sorts", async () => {
  const { ask } = await career();
  for (const [args, expected] of [
    ["where: { salary: { gt: 4294967296 } }", "Ines"],
    ['where: { skills: { includes: "Go" }, level: { eq: team_lead } }', "Ines"],
    ['where: { seen: { eq: "2024" } }', "Ines"],
    ["where: { occupation: { exists: false } }", "Pavel"],
    ['where: { worksAt: { object: { name: { eq: "Acme" } } } }', "Pavel"],
    ['where: { worksAt: { object: { name: { eq: "Acme" } } } }, asOf: "2021"', "Ines,Pavel"],
    ['where: { worksAt: { role: { eq: "engineer" }, validity: ENDED } }', "Ines"],
    ['where: { not: { worksAt: { during: { to: "2020" } } } }', "Ines"],
    ["where: { knows: { other: { salary: { gt: 10 } } } }", "Pavel"],
    ['where: { or: [{ name: { eq: "Pavel" } }, { alias: { contains: "INE" } }] }', "Ines,Pavel"],
    ["sort: { salary: ASC }", "Pavel,Ines"],
    ["sort: { name: DESC }", "Pavel,Ines"],
  ]) {
    expect(named(await ask(`{ people($G, ${args}) { nodes { name } } }`)).join(), args).toBe(expected);
  }
  const firms = "{ organizations($G, where: { worksAtBy: { subject: { salary: { eq: 9 } } } }) { nodes { name } } }";
  expect(named(await ask(firms))).toEqual(["Acme"]);
  const jobs = `{ worksAtFacts($G, validity: ALL, sort: { validFrom: ASC }, where: { subjectWhere: { salary: { gt: 10 } } }) {
    nodes { object { name } } } }`;
  expect(named(await ask(jobs))).toEqual(["Acme", "Globex"]);
});

test("a symmetric relation is listed from both ends, with the other one", async () => {
  const { ask } = await career();
  const { nodes } = await ask("{ people($G) { nodes { knows { nodes { other { salary } } } } } }");
  expect(nodes.map(({ knows }) => knows.nodes)).toEqual([[{ other: { salary: 9 } }], [{ other: { salary: 5e9 } }]]);
});

test("a fact shows its versions, its evidence and what superseded it", async () => {
  const { ask } = await career();
  const { facts, decisions } = await ask(`{
    facts($G, validity: ENDED) { nodes { sentence validToPrecision versions { nodes { validTo } }
      evidence { nodes { kind episode { referenceTime } } } episodes { totalCount }
      supersededBy { decision { rule } fact { object { name } } } } }
    decisions($G, where: { kind: INVALIDATION }) { nodes { status flags loser { fact { object { name } } } winner { claim { validFrom } } } } }`);
  const may = "2023-05-01T00:00:00.000Z";
  expect(facts.nodes).toEqual([
    {
      sentence: "Ines works at Acme (role: engineer)",
      validToPrecision: "MONTH",
      versions: { nodes: [{ validTo: null }, { validTo: may }] },
      evidence: { nodes: [{ kind: "OPEN", episode: { referenceTime: "2020-01-01T00:00:00.000Z" } }] },
      episodes: { totalCount: 1 },
      supersededBy: [{ decision: { rule: "RIVAL" }, fact: { object: { name: "Globex" } } }],
    },
  ]);
  expect(decisions.nodes).toEqual([
    {
      status: "APPLIED",
      flags: [],
      loser: { fact: { object: { name: "Acme" } } },
      winner: { claim: { validFrom: may } },
    },
  ]);
});

test("an entity shows its history and its neighborhood", async () => {
  const { ask, ines } = await career();
  const { entity, organization, neighborhood } = await ask(`{
    entity($G, id: "${ines}") { aliases summary episodes { totalCount } attributeHistory(attribute: "occupation") { nodes { value } }
      timeline(during: { from: "2023", to: "2023" }) { nodes { fact { other { name } } } } }
    organization($G, id: "${ines}") { id }
    neighborhood($G, entity: "${ines}", asOf: "2021", depth: 2) { truncated entities { name } facts { relation } } }`);
  expect(entity).toMatchObject({ aliases: ["Ines"], episodes: { totalCount: 2 } });
  expect(entity.summary).toContain("Globex");
  expect(entity.attributeHistory.nodes).toEqual([{ value: "director" }, { value: "intern" }]);
  expect(entity.timeline.nodes.flatMap(({ fact }) => fact?.other.name ?? [])).toEqual(["Acme", "Globex"]);
  expect(organization).toBeNull();
  expect(named({ nodes: neighborhood.entities })).toEqual(["Ines", "Acme", "Pavel"]);
});

test("what an open ontology does not declare is generic", async () => {
  const { ask, tell, group } = await client();
  await tell({
    facts: [
      { subject: person("Ines"), relation: "FEEDS", object: { type: "Cat", name: "Mo", attributes: { age: 3 } } },
    ],
  });
  const { facts, groups, ontology } =
    await ask(`{ facts($G) { nodes { __typename object { __typename type attributes } } }
    groups { id entityCount factCount } ontology { open relations { name cardinality listField attributes { name kind } } } }`);
  expect(facts.nodes).toEqual([
    { __typename: "GenericFact", object: { __typename: "GenericEntity", type: "Cat", attributes: { age: 3 } } },
  ]);
  expect(groups).toContainEqual({ id: group, entityCount: 2, factCount: 1 });
  expect(ontology.relations[0]).toEqual({
    name: "WORKS_AT",
    cardinality: "ONE_PER_SUBJECT",
    listField: "worksAtFacts",
    attributes: [{ name: "role", kind: "STRING" }],
  });
});

test("a later page stays on its cursor's snapshot, nested fields included", async () => {
  const { ask, tell } = await career();
  const query = `query($after: String) { people($G, first: 1, after: $after) { totalCount
    pageInfo { hasNextPage hasPreviousPage endCursor } edges { cursor node { name salary worksAt { nodes { object { name } } } } } } }`;
  const first = await ask(query);
  expect(first.pageInfo).toEqual({ hasNextPage: true, hasPreviousPage: false, endCursor: first.edges[0].cursor });
  await tell({ entities: [person("Jo"), person("Pavel", { salary: 10 })], facts: [works("Pavel", "Initech", "2025")] });
  expect(await ask(query, { after: first.pageInfo.endCursor })).toMatchObject({
    totalCount: 2,
    pageInfo: { hasNextPage: false, hasPreviousPage: true },
    edges: [{ node: { name: "Pavel", salary: 9, worksAt: { nodes: [{ object: { name: "Acme" } }] } } }],
  });
});

test("a commit in the middle of a request is not seen by it", async () => {
  const { ask, engine, group, spy } = await career();
  const start = spy.calls;
  spy.before = async () => {
    if (spy.calls === start + 2) await engine.addFacts({ group, facts: [works("Ines", "Initech", "2025")] });
  };
  const query = `{ people($G, first: 1) { nodes { worksAt(knownAt: "2999") { nodes { object { name } } } } } }`;
  expect(named((await ask(query)).nodes[0].worksAt)).toEqual(["Globex"]);
  expect(named((await ask(query)).nodes[0].worksAt)).toEqual(["Initech"]);
});

test("store calls grow with a query's depth and not with its rows", async () => {
  const calls = async (rows, selection) => {
    const { ask, tell, spy } = await client();
    await tell({ facts: Array.from({ length: rows }, (_, i) => works(`Person ${i}`, `Firm ${i}`, "2020")) });
    const before = spy.calls;
    expect((await ask(`{ people($G, first: 500) { nodes { ${selection} } } }`)).nodes).toHaveLength(rows);
    return spy.calls - before;
  };
  const deep = `occupation aliases summary worksAt { totalCount nodes { sentence episodes { nodes { id } }
    supersededBy { fact { id } } object { name worksAtBy { edges { node { subject { salary } } } } } } }`;
  expect(await calls(200, deep)).toBe(await calls(3, deep));
  expect(await calls(200, "name")).toBeLessThan(await calls(3, deep));
});

test("each version of a fact says how it stands at asOf", async () => {
  const { ask } = await career();
  const at = async (asOf) => {
    const query = `{ worksAtFacts($G, asOf: "${asOf}", validity: ALL) { nodes { versions { nodes { validity } } } } }`;
    return (await ask(query)).nodes.map(({ versions }) => versions.nodes.map(({ validity }) => validity).join());
  };
  expect(await at("2021")).toEqual(["UPCOMING", "VALID,VALID", "VALID"]);
  expect(await at("2024")).toEqual(["VALID", "VALID,ENDED", "VALID"]);
});
