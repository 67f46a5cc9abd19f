import { expect, test } from "vitest";
import { client, person, works } from "./client.ts";

const { ask, send, tell } = await client();
const knows = (a, b, validFrom) => ({ subject: person(a), relation: "KNOWS", object: person(b), validFrom });
const staff = Array.from({ length: 30 }, (_, n) => works(`Clerk ${n}`, "Acme", "2016"));
const first = await tell({
  referenceTime: "2020",
  entities: [person("Ada", { salary: 1 }), person("Bo"), { type: "Organization", name: "Acme" }],
  facts: [works("Ada", "Acme", "2015"), knows("Ada", "Bo", "2017"), knows("Cy", "Ada", "2017"), ...staff],
});
await tell({ referenceTime: "2021", entities: [person("Ada", { salary: 2 })], facts: [works("Ada", "Bolt", "2019")] });
const [ada, bo, acme] = first.entities.map(({ id }) => `"${id}"`);
const COUNTS = "{ relation direction count countAtAnyTime }";

test("a hub shows some of its neighbours, and how many it has of each relation", async () => {
  const hub = (more) =>
    ask(`{ neighborhood($G, entity: ${acme}, first: 5, ${more}) { truncated relationCounts ${COUNTS} } }`);
  const relationCounts = [{ relation: "WORKS_AT", direction: "IN", count: 30, countAtAnyTime: 31 }];
  expect(await hub("")).toEqual({ truncated: true, relationCounts });
  expect(await hub('asOf: "2000"')).toMatchObject({
    truncated: false,
    relationCounts: [{ count: 0, countAtAnyTime: 31 }],
  });
  expect((await ask(`{ entity($G, id: ${ada}) { relationCounts ${COUNTS} } }`)).relationCounts).toEqual([
    { relation: "KNOWS", direction: "BOTH", count: 2, countAtAnyTime: 2 },
    { relation: "WORKS_AT", direction: "OUT", count: 1, countAtAnyTime: 2 },
  ]);
  expect(await ask("{ groupCounts($G) { types { type count } relations { count countAtAnyTime } } }")).toEqual({
    types: [
      { type: "Person", count: 33 },
      { type: "Organization", count: 2 },
    ],
    relations: [
      { count: 31, countAtAnyTime: 32 },
      { count: 2, countAtAnyTime: 2 },
    ],
  });
});

test("a neighborhood and a timeline can be filtered", async () => {
  for (const filter of ['where: {relation: {eq: "WORKS_AT"}}', 'entityWhere: {type: {eq: "Organization"}}']) {
    const { entities } = await ask(`{ neighborhood($G, entity: ${ada}, depth: 2, ${filter}) { entities { name } } }`);
    expect(entities).toEqual([{ name: "Ada" }, { name: "Bolt" }]);
  }
  const count = (more) => ask(`{ timeline($G, ${more}) { totalCount } }`);
  expect(await count(`entity: ${ada}`)).toEqual({ totalCount: 6 });
  expect(await count(`entity: ${ada}, where: {relation: {eq: "KNOWS"}}`)).toEqual({ totalCount: 2 });
  expect(await count('entity: "nobody"')).toBeNull();
});

test("a histogram counts starts, ends and what is valid, by the calendar", async () => {
  const bars = async (more) =>
    (await ask(`{ factHistogram($G, buckets: 5, ${more}) { from started ended valid } }`)).map(
      ({ from, started, ended, valid }) => `${from.slice(0, 4)} +${started} -${ended} =${valid}`,
    );
  expect(await bars("")).toEqual([
    "2015 +1 -0 =1",
    "2016 +30 -0 =31",
    "2017 +2 -0 =33",
    "2018 +0 -0 =33",
    "2019 +1 -1 =33",
  ]);
  expect(await bars(`where: {entity: ${acme}}, during: {from: "2017", to: "2020"}`)).toEqual([
    "2017 +0 -0 =31",
    "2018 +0 -0 =31",
    "2019 +0 -1 =30",
  ]);
  expect(await bars('where: {entity: "nobody"}')).toEqual([]);
});

test("a slot's versions include those that were replaced", async () => {
  const slot = (more) =>
    `{ slotVersions($G, entity: ${ada}, ${more}) { totalCount nodes { fact { sentence recordedTo } } } }`;
  const { nodes } = await ask(slot('relation: "WORKS_AT"'));
  expect(nodes).toHaveLength(3);
  expect(nodes[2].fact).toEqual({ sentence: "Ada works at Acme", recordedTo: expect.any(String) });
  const then = await ask(slot(`relation: "WORKS_AT", knownAt: "${first.recordedAt}"`));
  expect(then.nodes).toEqual([{ fact: { sentence: "Ada works at Acme", recordedTo: null } }]);
  expect((await ask(slot('attribute: "salary"'))).totalCount).toBe(3);
  expect((await send(slot(""))).errors[0].extensions.code).toBe("BAD_USER_INPUT");
});

test("paths, changes and communities are served", async () => {
  expect(
    await ask(`{ paths($G, from: ${bo}, to: ${acme}, validity: ALL) { paths { validTo facts { relation } } } }`),
  ).toEqual({
    paths: [{ validTo: "2019-01-01T00:00:00.000Z", facts: [{ relation: "KNOWS" }, { relation: "WORKS_AT" }] }],
  });
  const { nodes } = await ask(`{ changes($G, from: {knownAt: "${first.recordedAt}"}) { nodes {
    effect before { fact { validity } } entry { fact { validity } attributeValue { entity { name } } } } } }`);
  expect(nodes).toContainEqual({
    effect: "ENDED",
    before: { fact: { validity: "VALID" } },
    entry: { fact: { validity: "ENDED" }, attributeValue: null },
  });

  const { recordedAt } = await ask("mutation { buildCommunities($G) { recordedAt } }");
  const found = await ask(`{
    communities($G) { nodes { id name members { totalCount } links { factCount } build { recordedAt } } }
    entity($G, id: ${bo}) { communities { id } }
    communityBuilds($G) { totalCount } }`);
  expect(found.communities.nodes).toMatchObject([
    { name: expect.stringMatching(/^Acme, /), members: { totalCount: 31 }, links: [], build: { recordedAt } },
    { id: found.entity.communities[0].id, members: { totalCount: 4 } },
  ]);
  expect(found.communityBuilds.totalCount).toBe(1);
});

test("an entity is found by its key, and by the id of one that was merged into it", async () => {
  const { ask, tell, engine, group } = await client();
  const [di, dee] = [
    { ...person("Di"), key: "crm:1" },
    { ...person("Dee"), key: "hr:1" },
  ];
  const { entities, recordedAt } = await tell({
    entities: [di, dee, person("Ed")],
    facts: [
      { ...works("", "Acme", "2015"), subject: di },
      { ...knows("", "Ed", "2016"), subject: dee },
    ],
  });
  const ids = entities.slice(0, 2).map(({ id }) => id);
  const byKey = async () => (await ask('{ people($G, where: {key: {eq: "hr:1"}}) { nodes { id } } }')).nodes;
  expect(await byKey()).toEqual([{ id: ids[1] }]);
  await engine.identity.merge({ group, ids });
  const [survivor] = await byKey();
  const gone = `"${ids.find((id) => id !== survivor.id)}"`;
  expect(
    await ask(`{
      facts($G, where: {entity: ${gone}}) { nodes { other { name } } }
      before: facts($G, where: {entity: ${gone}}, knownAt: "${recordedAt}") { totalCount }
      negated: facts($G, where: {not: {entity: ${gone}}}) { totalCount }
      neighborhood($G, entity: ${gone}) { facts { relation } }
      changes($G, entity: ${gone}, from: {asOf: "2000"}) { totalCount }
      paths($G, from: ${gone}, to: "${entities[2].id}") { paths { facts { relation } } } }`),
  ).toMatchObject({
    facts: { nodes: [{ other: { name: "Ed" } }, { other: { name: "Acme" } }] },
    before: { totalCount: 1 },
    negated: { totalCount: 0 },
    neighborhood: { facts: { length: 2 } },
    changes: { totalCount: 2 },
    paths: { paths: [{ facts: [{ relation: "KNOWS" }] }] },
  });
});
