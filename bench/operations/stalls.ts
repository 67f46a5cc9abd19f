// How long heavy requests keep other callers waiting: the longest stretch of each without a turn of the event loop.
// It reports the process's CPU time, which other programs on the machine do not add to.

import { randomUUID } from "node:crypto";
import { Gate } from "../../apps/api/src/access/gate.ts";
import { buildSchema } from "../../apps/api/src/graphql/index.ts";
import { createApp } from "../../apps/api/src/http/create-app.ts";
import { Engine, openStore } from "../../packages/core/src/index.ts";
import { defaultOntology as ontology } from "../../packages/ontology/src/index.ts";

const [database] = process.argv.slice(2);
if (!database) throw new Error("Give a database file or a Neo4j URL.");
const store = await openStore(database);
const engine = await Engine.open({ store, ontology });
const app = createApp({ engine, store, schema: buildSchema(ontology), gate: new Gate() });
const group = randomUUID();

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function measure(name: string, query: string, variables: object = {}): Promise<void> {
  const began = cpuMs();
  let [last, longest] = [began, 0];
  const tick = (): void => {
    longest = Math.max(longest, cpuMs() - last);
    last = cpuMs();
  };
  const timer = setInterval(tick, 1);
  const { body } = await app.inject({ method: "POST", url: "/graphql", payload: { query, variables } });
  tick();
  clearInterval(timer);
  if (body.startsWith('{"errors"')) throw new Error(body);
  console.log(`${name}: ${Math.round(last - began)} ms, the longest stall ${Math.round(longest)} ms`);
}

let people = 0;
function add(size: number): Promise<void> {
  const facts = Array.from({ length: size }, (_, n) => ({
    subject: { type: "Person", name: `Person ${people}`, key: `p${people++}` },
    relation: "WORKS_AT",
    object: { type: "Organization", name: `Firm ${n % 30}`, key: `f${n % 30}` },
    validFrom: "2020",
  }));
  const query = "mutation ($input: AddFactsInput!) { addFacts(input: $input) { recordedAt } }";
  return measure(`addFacts of ${size}`, query, { input: { group, facts } });
}

for (const size of [500, 500, 4000, 10_000]) await add(size);
await measure(
  "30 x 500 nodes",
  `{ organizations(group: "${group}", first: 30) { nodes { facts(first: 500) { nodes { id sentence subject { name } } } } } }`,
);
const view = await engine.graph.view({ group });
const [firms] = await engine.graph.entities([{ view, where: { type: { eq: "Organization" } }, first: 10 }]);
await measure(
  "a merge of 10 hubs of 500 facts",
  `mutation ($ids: [ID!]!) { mergeEntities(group: "${group}", ids: $ids) { id } }`,
  {
    ids: firms?.nodes.map(({ id }) => id),
  },
);
await app.close();
await engine.close();
await store.close();
