// With NEO4J_URI set, the middle store is Neo4j.
import { Readable } from "node:stream";
import { ApolloServer } from "@apollo/server";
import { Engine, exportGroups, openSqliteStore, restoreGroups } from "@erstwhile/core";
import { defaultOntology as ontology } from "@erstwhile/ontology";
import { afterAll, beforeAll, expect, test } from "vitest";
import { freshGroup, openTestStore, scratchPath } from "../../../packages/core/test/stores.ts";
import { fillDemo } from "../src/demo/fill-demo.ts";
import { story } from "../src/demo/story/index.ts";
import { buildSchema, createContext } from "../src/graphql/index.ts";

const EVERYTHING = `query($group: ID!, $knownAt: DateTime, $asOf: DateTime) {
  entities(group: $group, knownAt: $knownAt, asOf: $asOf, first: 500) { totalCount nodes {
    id type name aliases attributes
  } }
  facts(group: $group, knownAt: $knownAt, asOf: $asOf, validity: ALL, first: 500) { totalCount nodes {
    id relation subject { id name } object { id name } sentence attributes validFrom validFromPrecision validFromInferred
    validTo validToPrecision validity recordedFrom recordedTo disputed
    versions { nodes { recordedFrom recordedTo validTo } } episodes { nodes { id } }
  } }
  episodes(group: $group, knownAt: $knownAt, first: 500) { nodes { id key content referenceTime recordedAt status } }
  decisions(group: $group, knownAt: $knownAt, first: 500) { nodes { id status rule flags effectiveAt recordedAt } }
}`;

const group = freshGroup();
const apollo = new ApolloServer({ schema: buildSchema(ontology), stopOnTerminationSignals: false });
const stores = [];
const engines = [];

async function exported(store, name = group) {
  const pieces = [];
  await exportGroups(store, async (piece) => void pieces.push(piece), { groups: [name] });
  // The test store is shared, so the demo travels under a name of its own.
  return pieces
    .join("")
    .replace(`"groups":["${name}"]`, `"groups":["${group}"]`)
    .replaceAll(`{"group":"${name}"`, `{"group":"${group}"`);
}

async function answer(engine, name, clocks) {
  const request = { query: EVERYTHING, variables: { group: name, ...clocks } };
  const { body } = await apollo.executeOperation(request, { contextValue: createContext(engine) });
  expect(body.singleResult.errors).toBeUndefined();
  return body.singleResult.data;
}

async function expectSameAnswers(clocks) {
  const expected = await answer(engines[0], "demo", clocks);
  for (const engine of engines.slice(1)) expect(await answer(engine, group, clocks)).toEqual(expected);
  return expected;
}

beforeAll(async () => {
  stores.push(await openSqliteStore(scratchPath()), await openTestStore(), await openSqliteStore(scratchPath()));
  await fillDemo(stores[0], story);
  await restoreGroups(stores[1], Readable.from([Buffer.from(await exported(stores[0], "demo"))]));
  await restoreGroups(stores[2], Readable.from([Buffer.from(await exported(stores[1]))]));
  for (const store of stores) engines.push(await Engine.open({ store, ontology, now: () => Date.UTC(2026, 0) }));
});

afterAll(async () => {
  for (const each of [...engines, stores[0], stores[2]]) await each.close();
});

test("the demo comes back from a round trip as the same bytes", async () => {
  expect(await exported(stores[2])).toBe(await exported(stores[0], "demo"));
});

test("the answers are the same at every knownAt", async () => {
  const [commits] = await stores[0].read("demo").find("commits", [{ index: "key", where: {} }]);
  const [told] = await stores[0].read("demo").find("episodes", [{ index: "key", where: {} }]);
  expect(commits.length).toBeGreaterThanOrEqual(story.length);
  const times = commits.map(({ recordedAt }) => recordedAt);
  for (const [index, time] of [times[0] - 1, ...times].entries()) {
    const knownAt = new Date(time).toISOString();
    const { episodes } = await expectSameAnswers({ knownAt, asOf: index % 2 ? undefined : "2022-06" });
    expect(episodes.nodes).toHaveLength(told.filter(({ recordedAt }) => recordedAt <= time).length);
  }
});

test("a write after a restore finds the same entities and closes the same facts", async () => {
  const mara = { type: "Person", name: "Mara Lindqvist" };
  const facts = [{ subject: mara, relation: "WORKS_AT", object: { type: "Organization", name: "Tidewell" } }];
  const outcomes = [];
  for (const [index, engine] of engines.entries()) {
    const name = index === 0 ? "demo" : group;
    const before = await answer(engine, name, {});
    await engine.addFacts({ group: name, referenceTime: "2025-12-01", facts });
    const after = await answer(engine, name, {});
    expect(after.entities).toEqual(before.entities);
    expect(after.decisions.nodes.length).toBeGreaterThan(before.decisions.nodes.length);
    // New rows' ids may depend on the group's name, so the facts are compared without ids.
    outcomes.push(after.facts.nodes.map(({ id, episodes, ...fact }) => JSON.stringify(fact)).sort());
  }
  expect(outcomes.slice(1)).toEqual([outcomes[0], outcomes[0]]);
});
