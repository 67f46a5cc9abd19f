// Times one keyword search for ten facts through GraphQL, Graphiti's REST route and MCP, on ICEWS18's events.tsv.gz.
// The client is plain HTTP for all three, and shares the process, so its work is in the CPU time.
import { Gate } from "../../apps/api/src/access/gate.ts";
import { buildSchema } from "../../apps/api/src/graphql/index.ts";
import { createApp } from "../../apps/api/src/http/create-app.ts";
import { Engine, openStore } from "../../packages/core/src/index.ts";
import { ontology, readEvents } from "../search/events.ts";

const [path, database, size = "10000"] = process.argv.slice(2);
if (!path || !database) throw new Error("Give events.tsv.gz, a database file or Neo4j URL, and then how many facts.");
const [BATCH, QUERIES, ROUNDS] = [1000, 100, 4];
const group = `interfaces-${size}`;

const events = (await readEvents(path)).slice(0, Number(size));
const store = await openStore(database, {});
const engine = await Engine.open({ store, ontology });
for (let start = 0; start < events.length; start += BATCH) {
  await engine.addFacts({ group, key: `${start}`, facts: events.slice(start, start + BATCH).map(({ fact }) => fact) });
}
const app = createApp({ engine, store, schema: buildSchema(ontology), gate: new Gate() });
const url = await app.listen({ port: 0, host: "127.0.0.1" });

type Request = (query: string) => readonly [path: string, body: object];

function graphql(fields: string): Request {
  const text = `query ($query: String!) { search(group: "${group}", query: $query) { facts { fact { ${fields} } } } }`;
  return (query) => ["/graphql", { query: text, variables: { query } }];
}

const INTERFACES: Readonly<Record<string, Request>> = {
  "GraphQL, three fields": graphql("id sentence validFrom"),
  "GraphQL, Graphiti's fields": graphql(`id relation sentence validFrom validTo recordedFrom
    subject { id entityKeys } object { id entityKeys } episodes(first: 20) { nodes { id key } }`),
  REST: (query) => ["/graphiti/search", { query, group_ids: [group] }],
  MCP: (query) => {
    const params = { name: "search_memory_facts", arguments: { query, group_ids: group } };
    return ["/mcp", { jsonrpc: "2.0", id: 1, method: "tools/call", params }];
  },
};

const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
const results: Record<string, { medianMs: number; cpuMs: number }> = {};
// The last round is reported. Those before it warm up.
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, request] of Object.entries(INTERFACES)) {
    const [times, before] = [[] as number[], process.cpuUsage()];
    for (let n = 0; n < QUERIES; n++) {
      const [route, body] = request(events[(n * 7919) % events.length]?.query ?? "");
      const start = performance.now();
      const answer = await (await fetch(url + route, { method: "POST", headers, body: JSON.stringify(body) })).text();
      times.push(performance.now() - start);
      if (!answer.includes('"2018-')) throw new Error(answer);
    }
    const { user, system } = process.cpuUsage(before);
    const median = times.sort((a, b) => a - b)[QUERIES / 2] ?? 0;
    results[name] = {
      medianMs: Number(median.toFixed(2)),
      cpuMs: Number(((user + system) / 1000 / QUERIES).toFixed(2)),
    };
  }
}
console.table(results);
await app.close();
await engine.close();
await store.close();
