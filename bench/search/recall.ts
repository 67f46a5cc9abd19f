// Recall@10 of vector search against an exact scan of the model's own floats, with and without filters.
// The texts are ICEWS18's events and the queries are later ones, all embedded by the default model.
import { Engine, type FactFilter, openStore } from "../../packages/core/src/index.ts";
import { openModel } from "../../packages/core/src/search/embedding/open-model.ts";
import { startScriptedEmbedder } from "../../packages/core/test/search/scripted-embedder.ts";
import { embedded } from "./embedded.ts";
import { ontology, readEvents } from "./events.ts";

const [events, database, size = "20000"] = process.argv.slice(2);
if (!events || !database)
  throw new Error("Give events.tsv.gz, a new database file or a Neo4j URL, and how many facts.");
const [QUERIES, BATCH] = [100, 1000];
const group = `recall-${size}`;

const all = await readEvents(events);
const facts = all.slice(0, Number(size));
const queries = Array.from({ length: QUERIES }, (_, n) => all.at(-1 - n * 997)?.query ?? "");
const model = openModel({ provider: "local", cache: process.env.ERSTWHILE_EMBEDDER_CACHE }, "embedder");
const texts = [...new Set([...facts.map(({ fact }) => fact.sentence), ...queries])];
const floats = await model.embed(texts, new AbortController().signal);
const vectors = new Map(texts.map((text, at) => [text, Array.from(floats[at] ?? [])]));
model.close();

// The engine is handed the same vectors, so that the model runs once.
const embedder = await startScriptedEmbedder(floats[0]?.length, vectors);
const store = await openStore(database, {});
const engine = await Engine.open({ store, ontology, search: { embedder: embedder.settings } });
for (let start = 0; start < facts.length; start += BATCH) {
  await engine.addFacts({ group, key: `${start}`, facts: facts.slice(start, start + BATCH).map(({ fact }) => fact) });
}
await embedded(engine, group);

type Fact = (typeof facts)[number]["fact"];
async function recall(passes: (fact: Fact) => boolean, asOf?: number, filter?: FactFilter): Promise<string> {
  const views = [await engine.graph.view({ group, asOf })];
  const among = facts.map(({ fact }) => fact).filter(passes);
  let found = 0;
  for (const query of queries) {
    const vector = vectors.get(query) ?? [];
    const cosine = (text: string | null): number =>
      (vectors.get(text ?? "") ?? []).reduce((sum, value, at) => sum + value * (vector[at] ?? 0), 0);
    const tenth = among.map(({ sentence }) => cosine(sentence)).sort((a, b) => b - a)[9] ?? 0;
    const options = { methods: ["VECTOR"], minSimilarity: -1 } as const;
    const hits = await engine.search.search({ views, query, vector, options, where: { facts: filter } }).facts();
    found += hits.filter(({ row }) => cosine(row.sentence) >= tenth).length;
  }
  return `${(found / QUERIES / 10).toFixed(3)} among ${among.length}`;
}

const middle = facts[facts.length >> 1]?.fact.validFrom ?? "";
const from = (part: string): Promise<string> =>
  recall(({ subject }) => subject.name.toLowerCase().includes(part), undefined, {
    subjectIs: { name: { contains: part } },
  });
console.table({
  "no filter": await recall(() => true),
  [`as of ${middle}`]: await recall(({ validFrom }) => validFrom <= middle, Date.parse(middle)),
  "a broad filter": await from("india"),
  "a narrow filter": await from("canada"),
});
await Promise.all([engine.close(), embedder.close()]);
await store.close();
