// Times the reads of a large graph through GraphQL. The first run loads ICEWS18's events.tsv.gz into the database.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { gunzipSync } from "node:zlib";
import { buildSchema, createContext } from "../../apps/api/src/graphql/index.ts";
import { Engine, openStore } from "../../packages/core/src/index.ts";
import { defineOntology } from "../../packages/ontology/src/index.ts";

const { graphql } = createRequire(new URL("../../apps/api/", import.meta.url))("graphql");
const [events, database, only = ""] = process.argv.slice(2);
if (!events || !database) throw new Error("Give the path of events.tsv.gz, then a database file or a Neo4j URL.");
const BATCH = 500;
const group = "default";

const lines = gunzipSync(await readFile(events))
  .toString()
  .trim()
  .split("\n")
  .slice(1);
const actor = (name = ""): { type: string; name: string; key: string } => ({ type: "Actor", name, key: name });
const facts = lines.map((line) => {
  const [subject, words = "", object, validFrom] = line.split("\t");
  return {
    subject: actor(subject),
    relation: words.toUpperCase().replace(/\W+/g, "_").replace(/_$/, ""),
    object: actor(object),
    validFrom,
  };
});
const relations = Object.fromEntries(facts.map(({ relation }) => [relation, { event: true }]));
const ontology = defineOntology({ entities: { Actor: {} }, relations });
const store = await openStore(database, {});
const engine = await Engine.open({ store, ontology });
const schema = buildSchema(ontology);

async function ask<Answer>(source: string): Promise<Answer> {
  const { data, errors } = await graphql({ schema, source, contextValue: createContext(engine) });
  if (errors) throw errors[0];
  return Object.values(data)[0] as Answer;
}

async function idOf(name = ""): Promise<string> {
  const query = `{ entities(where: {name: {eq: ${JSON.stringify(name)}}}) { nodes { id } } }`;
  return JSON.stringify((await ask<{ nodes: { id: string }[] }>(query)).nodes[0]?.id);
}

const loaded = (await ask<{ totalCount: number }>("{ episodes { totalCount } }")).totalCount;
for (let done = loaded * BATCH; done < facts.length; done += BATCH) {
  await engine.addFacts({ group, facts: facts.slice(done, done + BATCH) });
}

const degrees = new Map<string, number>();
for (const { name } of facts.flatMap(({ subject, object }) => [subject, object]))
  degrees.set(name, (degrees.get(name) ?? 0) + 1);
const byDegree = [...degrees.keys()].sort((a, b) => (degrees.get(b) ?? 0) - (degrees.get(a) ?? 0));
const [hub, otherHub, leaf, otherLeaf] = await Promise.all(
  [0, 1, -100, -2000].map((place) => idOf(byDegree.at(place))),
);
facts.length = lines.length = 0;
const secondAgo = new Date((await engine.graph.view({ group })).knownAt - 1000).toISOString();
const PATHS = "{ truncated paths { entities { name } facts { sentence } } }";
const CHANGES = "{ totalCount nodes { kind entry { fact { sentence } } } }";
const operations = {
  build: "mutation { buildCommunities { recordedAt } }",
  "hub's neighborhood": `{ neighborhood(entity: ${hub}) { entities { name communities { id } } facts { id } } }`,
  "hub's relation counts": `{ entity(id: ${hub}) { relationCounts { count countAtAnyTime } } }`,
  "hub's histogram": `{ factHistogram(where: {entity: ${hub}}) { from started valid } }`,
  "hub's changes in a month": `{ changes(entity: ${hub}, from: {asOf: "2018-03"}, to: {asOf: "2018-04"}) ${CHANGES} }`,
  "paths, hub to hub": `{ paths(from: ${hub}, to: ${otherHub}) ${PATHS} }`,
  "paths, leaf to hub": `{ paths(from: ${leaf}, to: ${hub}) ${PATHS} }`,
  "paths, leaf to leaf": `{ paths(from: ${leaf}, to: ${otherLeaf}, depth: 6) ${PATHS} }`,
  "paths, hub to hub on any one day": `{ paths(from: ${hub}, to: ${otherHub}, validity: ALL) ${PATHS} }`,
  "group's changes in a week": `{ changes(from: {asOf: "2018-03-01"}, to: {asOf: "2018-03-08"}) ${CHANGES} }`,
  "group's changes in the last commits": `{ changes(from: {knownAt: "${secondAgo}"}) ${CHANGES} }`,
  "group's histogram": "{ factHistogram { from started valid } }",
  "group's counts": "{ groupCounts { types { count } relations { count countAtAnyTime } } }",
  "map of communities":
    "{ communities { nodes { name summary members { totalCount } links { factCount community { id } } } } }",
};
for (const [name, operation] of Object.entries(operations).filter(([name]) => name.match(only))) {
  if (name !== "build") await ask(operation);
  const stalls = monitorEventLoopDelay();
  stalls.enable();
  const [started, cpu] = [performance.now(), process.cpuUsage()];
  const answer = await ask(operation);
  const { user, system } = process.cpuUsage(cpu);
  const [wall, used, stall] = [performance.now() - started, (user + system) / 1e3, stalls.max / 1e6].map(Math.round);
  console.log(
    `${name}: ${wall} ms, ${used} ms of CPU, longest stall ${stall} ms, ${JSON.stringify(answer).slice(0, 120)}`,
  );
}
await engine.close();
await store.close();
