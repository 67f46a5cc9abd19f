import { ROLES } from "@erstwhile/core";
import { buildClientSchema, getIntrospectionQuery } from "graphql";
import { beforeAll, expect, test } from "vitest";
import { freshGroup, onNeo4j } from "../../../../packages/core/test/stores.ts";
import { person, works } from "../graphql/client.ts";
import { codeOf, keyedServer } from "./keyed-server.ts";
import { call, type Given, rootFields, walk } from "./walk.ts";

const [mine, theirs, nowhere] = [freshGroup(), freshGroup(), freshGroup()];
const OF_NO_GROUP = ["groups", "viewer", "ontology"];
const server = await keyedServer();
const [me, owner] = [await server.key("admin", [mine]), await server.key("admin")];
let own: Given["ids"];
let foreign: Given["ids"];
let alone: Awaited<ReturnType<typeof walk>>;

/** Both groups have these names. `word` is in all that only this one says, and `more` makes its counts differ. */
async function fill(group, word, more) {
  const { engine } = server;
  const tell = (referenceTime, facts) =>
    engine.addFacts({ group, key: `${word} ${referenceTime}`, sourceDescription: word, referenceTime, facts });
  const others = Array.from({ length: more }, (_, n) => works(`Ada ${word}${"x".repeat(n)}`, "Acme", "2019"));
  const knows = { subject: person("Ada", { occupation: word, address: { "post code": word } }), relation: "KNOWS" };
  await tell("2020", [works("Ada", "Acme", "2020"), works("Bo", "Acme", "2020"), { ...knows, object: person("Bo") }]);
  await tell("2021", [works("Cy", "Acme", "2021"), works("Cy", word, "2021"), works("Di", "Acme"), ...others]);
  await tell("2023", [works("Ada", word, "2023", { sentence: `Ada joined ${word}.`, attributes: { role: word } })]);
  await engine.addEpisode({ group, content: `Ada said ${word}.`, thread: "Ada" });
  await engine.communities.build({ group });

  const G = `group: "${group}"`;
  const { people } = await owner.ask(`{ people(${G}, where: { name: { in: ["Cy", "Di"] } }) { nodes { id } } }`);
  const pair = people.nodes.map(({ id }) => id);
  const { decision } = await engine.identity.merge({ group, ids: pair, by: word, note: word });
  const { reviewQueue } = await owner.ask(`{ reviewQueue(${G}) { nodes { id } } }`);
  const verdicts = [{ id: reviewQueue.nodes[0].id, verdict: "UNSURE" }];
  const batch = await engine.reviews.reviewMany({ group, verdicts, by: word });
  const { mention, ...lists } = await owner.ask(`{
    entity: people(${G}, where: { name: { in: ["Ada", "Bo"] } }) { nodes { id } }
    organization: organizations(${G}) { nodes { id } }
    fact: facts(${G}, validity: ENDED) { nodes { id } }
    episode: episodes(${G}, first: 2) { nodes { id } }
    community: communities(${G}) { nodes { id } }
    mention: people(${G}, first: 1) { nodes { entityMentions(first: 1) { nodes { id } } } }
  }`);
  const found = Object.entries({ ...lists, mention: mention.nodes[0].entityMentions });
  const ids = Object.fromEntries(found.map(([kind, { nodes }]) => [kind, nodes.map(({ id }) => id)]));
  return { ...ids, decision: [verdicts[0].id, decision], batch: [batch.id] };
}

function run(client, { operation, field }, given) {
  if (operation !== "subscription") return client.send(`${operation} { ${call(field, given)} }`);
  return client.firstEvent(`subscription { ${call(field, { ...given, also: { after: "2000" } })} }`);
}

const inGroups = (schema = server.schema) =>
  rootFields(schema).filter(({ field }) => !OF_NO_GROUP.includes(field.name));
const swapped = (answer, from, to) => JSON.parse(JSON.stringify(answer).replaceAll(from, to));
const walkMine = () => walk(server.schema, me.send, { group: mine, ids: own });

beforeAll(async () => {
  own = await fill(mine, "Plain", 0);
  alone = await walkMine();
  foreign = await fill(theirs, "Hushed", 3);
}, 120_000);

test("no field, count, score or cursor changes when another group with the same names appears", async () => {
  const { answers, reached } = await walkMine();
  for (const [query, answer] of answers) {
    expect(answer.errors, query).toBeUndefined();
    expect(answer, query).toEqual(alone.answers.get(query));
  }
  expect(reached).toEqual(
    expect.arrayContaining([
      "GroupInfo",
      "Person",
      "WorksAt",
      "Supersession",
      "Episode",
      "Decision",
      "Community",
      "SearchResults",
    ]),
  );
  expect(await me.ask("{ groups { id } }")).toEqual({ groups: [{ id: mine }] });
}, 60_000);

test("every root field refuses another group, just as it refuses one that does not exist", async () => {
  for (const root of inGroups()) {
    const answer = await run(me, root, { group: theirs, ids: foreign });
    expect(codeOf(answer), root.field.name).toBe("FORBIDDEN");
    expect(swapped(answer, theirs, nowhere)).toEqual(await run(me, root, { group: nowhere, ids: foreign }));
    if (!root.field.args.some(({ name }) => name === "groups")) continue;
    const both = await run(me, root, { group: mine, ids: own, also: { groups: [mine, theirs] } });
    expect(codeOf(both), root.field.name).toBe("FORBIDDEN");
  }
});

test("another group's ids are treated as ids that nothing has, and that group is left as it was", async () => {
  const latest = async () => (await server.engine.graph.view({ group: theirs })).knownAt;
  const before = await latest();
  // An id starts with its time, so these differ from the real ones in one character.
  const unused = Object.fromEntries(
    Object.entries(foreign).map(([kind, ids]) => [kind, ids.map((id) => `z${id.slice(1)}`)]),
  );
  const takesIds = ({ field }) =>
    call(field, { group: mine, ids: foreign }) !== call(field, { group: mine, ids: unused });
  const roots = inGroups().filter(takesIds);
  expect(roots.length).toBeGreaterThan(25);
  for (const root of roots) {
    let answer = await run(me, root, { group: mine, ids: foreign });
    for (const id of Object.values(foreign).flat()) answer = swapped(answer, id, `z${id.slice(1)}`);
    expect(answer, root.field.name).toEqual(await run(me, root, { group: mine, ids: unused }));
    expect(codeOf(answer), root.field.name).not.toBe("INTERNAL_SERVER_ERROR");
  }
  expect(await latest()).toBe(before);
}, 60_000);

test("another group's cursors are refused", async () => {
  let tried = 0;
  for (const { field } of inGroups().filter((root) => /Connection/.test(root.field.type))) {
    const { data } = await owner.send(`{ ${call(field, { group: theirs, ids: foreign }, "pageInfo { endCursor }")} }`);
    const after = data[field.name].pageInfo.endCursor;
    if (!after) continue;
    const answer = await me.send(`{ ${call(field, { group: mine, ids: own, also: { after } })} }`);
    expect(answer.errors?.[0].message, field.name).toMatch(/not a cursor of this list/);
    tried++;
  }
  expect(tried).toBeGreaterThan(10);
});

test("with no key, no root field answers", async () => {
  for (const root of rootFields(server.schema)) {
    expect(codeOf(await run(server.as(), root, { group: mine, ids: own })), root.field.name).toBe("UNAUTHENTICATED");
  }
});

test.runIf(onNeo4j)("the analytics schema is held to the same groups", { timeout: 60_000 }, async () => {
  const analyst = server.as(me.secret, "/graphql/analytics");
  const roots = inGroups(buildClientSchema(await analyst.ask(getIntrospectionQuery())));
  expect(roots.length).toBeGreaterThan(3);
  for (const root of roots) {
    expect(codeOf(await run(analyst, root, { group: theirs, ids: foreign })), root.field.name).toBe("FORBIDDEN");
  }
  const count = `{ entitiesConnection(group: "${mine}") { totalCount } }`;
  const { entities } = await me.ask(`{ entities(group: "${mine}") { totalCount } }`);
  expect(await analyst.ask(count)).toEqual({ entitiesConnection: entities });
  expect(codeOf(await server.as(undefined, "/graphql/analytics").send(count))).toBe("UNAUTHENTICATED");
});

test("every root field needs its role, and no higher one", async () => {
  const roleOf = ({ operation, field: { name } }) => {
    if (operation !== "mutation") return "reader";
    if (/^(add|import|end|retract|retry|reextract|summarize)/.test(name)) return "writer";
    return /^(review|undo|merge|split|rename|retype|resolve)/.test(name) ? "reviewer" : "admin";
  };
  const group = freshGroup();
  const clients = [];
  for (const role of ROLES) clients.push(await server.key(role, [group]));
  await server.engine.addFacts({ group, facts: [works("Ada", "Acme")] });
  // Subscriptions go first, while the group has an event for them.
  for (const root of inGroups().toReversed()) {
    const level = ROLES.indexOf(roleOf(root));
    const codeAt = async (at) => codeOf(await run(clients[at], root, { group, ids: foreign }));
    expect(await codeAt(level), root.field.name).not.toBeOneOf(["FORBIDDEN", "INTERNAL_SERVER_ERROR"]);
    if (level > 0) expect(await codeAt(level - 1), root.field.name).toBe("FORBIDDEN");
  }
}, 60_000);
