// Times hybrid fact search over HTTP, with the query's vector given: in one large group, around its largest hub, and
// in one of many small groups. The first run loads ICEWS18's events.tsv.gz, with 384-d vectors from a scripted embedder.

import { Gate } from "../../apps/api/src/access/gate.ts";
import { buildSchema } from "../../apps/api/src/graphql/index.ts";
import { createApp } from "../../apps/api/src/http/create-app.ts";
import { Engine, openStore } from "../../packages/core/src/index.ts";
import { startScriptedEmbedder, vectorOf } from "../../packages/core/test/search/scripted-embedder.ts";
import { embedded } from "./embedded.ts";
import { ontology, readEvents } from "./events.ts";

const [events, database, size = "100000", groupCount = "1000"] = process.argv.slice(2);
if (!events || !database) {
  throw new Error("Give events.tsv.gz, a database file or Neo4j URL, and then how many facts and small groups.");
}
const [DIMENSIONS, SMALL, BATCH, QUERIES] = [384, 100, 1000, 200];
const SEARCH = `query ($group: ID!, $query: String!, $vector: [Float!], $center: ID) {
  search(group: $group, query: $query, vector: $vector, center: $center) { facts { score fact { id sentence validFrom } } } }`;

const facts = (await readEvents(events)).slice(0, Math.max(Number(size), Number(groupCount) * SMALL));
const embedder = await startScriptedEmbedder(DIMENSIONS);
const store = await openStore(database, {});
const large = { group: `speed-${size}`, facts: facts.slice(0, Number(size)) };
const small = Array.from({ length: Number(groupCount) }, (_, n) => ({
  group: `speed-small-${n}`,
  facts: facts.slice(n * SMALL, (n + 1) * SMALL),
}));
const writer = await Engine.open({ store, ontology });
for (const { group, facts } of [large, ...small]) {
  for (let start = 0; start < facts.length; start += BATCH) {
    await writer.addFacts({ group, key: `${start}`, facts: facts.slice(start, start + BATCH).map(({ fact }) => fact) });
  }
}
await writer.close();
const engine = await Engine.open({ store, ontology, search: { embedder: embedder.settings } });
for (const { group } of [large, ...small]) await embedded(engine, group);
const app = createApp({ engine, store, schema: buildSchema(ontology), gate: new Gate() });
const url = await app.listen({ port: 0, host: "127.0.0.1" });

async function measure(groups: readonly (typeof large)[], center?: string): Promise<Record<string, number>> {
  const ask = async (n: number): Promise<number> => {
    const { group, facts } = groups[n % groups.length] ?? large;
    const query = facts[(n * 7919) % facts.length]?.query ?? "";
    const body = JSON.stringify({
      query: SEARCH,
      variables: { group, query, vector: vectorOf(query, DIMENSIONS), center },
    });
    const start = performance.now();
    const response = await fetch(`${url}/graphql`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    });
    const answer = await response.text();
    if (!answer.includes("sentence")) throw new Error(answer);
    return performance.now() - start;
  };
  const first = await ask(0);
  for (let n = 0; n < QUERIES; n++) await ask(n);
  const [times, before] = [[] as number[], process.cpuUsage()];
  for (let n = 0; n < QUERIES; n++) times.push(await ask(n));
  const { user, system } = process.cpuUsage(before);
  times.sort((a, b) => a - b);
  const figures = {
    first,
    p50: times[QUERIES * 0.5],
    p95: times[QUERIES * 0.95],
    "CPU, with the client's": (user + system) / 1000 / QUERIES,
  };
  return Object.fromEntries(Object.entries(figures).map(([name, ms = 0]) => [name, Number(ms.toFixed(1))]));
}

const view = await engine.graph.view({ group: large.group });
const [hubs] = await engine.graph.entities([{ view, where: { name: { eq: "United States" } } }]);
console.table({
  [`one group of ${size}`]: await measure([large]),
  "around a hub": await measure([large], hubs?.nodes[0]?.id),
  [`one of ${groupCount} groups of ${SMALL}`]: await measure(small),
});
await app.close();
await Promise.all([engine.close(), embedder.close()]);
await store.close();
