// hit@10 of episode search on LoCoMo, with the default embedder and no extraction model. A database that is used again keeps its vectors.
import { Engine, openStore, type SearchRequest } from "../../packages/core/src/index.ts";
import { openModel } from "../../packages/core/src/search/embedding/open-model.ts";
import { WEIGHTS } from "../../packages/core/src/search/rank/weights.ts";
import { defineOntology } from "../../packages/ontology/src/index.ts";
import { embedded } from "./embedded.ts";
import { readLocomo } from "./locomo-data.ts";

const [path, database] = process.argv.slice(2);
if (!path || !database) throw new Error("Give the path of LoCoMo's JSON, then a database file or a Neo4j URL.");
/** The weights were chosen on this many conversations. */
const TUNED_ON = 3;

const embedder = { provider: "local", cache: process.env.ERSTWHILE_EMBEDDER_CACHE } as const;
const store = await openStore(database, {});
const engine = await Engine.open({
  store,
  ontology: defineOntology({ entities: { Person: {} }, relations: {} }),
  search: { embedder },
});
const conversations = await readLocomo(path);
const model = openModel(embedder, "embedder");
const vectors = new Map<string, number[]>();
for (const { group, episodes, questions } of conversations) {
  for (const episode of episodes) await engine.addEpisode({ group, ...episode });
  await embedded(engine, group);
  const texts = questions.map(({ question }) => question);
  for (const [at, vector] of (await model.embed(texts, new AbortController().signal)).entries()) {
    vectors.set(texts[at] ?? "", Array.from(vector));
  }
}
model.close();

async function measure(request: Partial<SearchRequest>, weights: object = {}): Promise<Record<string, string>> {
  const usual = { ...WEIGHTS };
  Object.assign(WEIGHTS, weights);
  const hits: boolean[][] = [];
  for (const { group, questions } of conversations) {
    const views = [await engine.graph.view({ group })];
    const found: boolean[] = [];
    for (const { question: query, evidence } of questions) {
      const episodes = await engine.search.search({ views, query, vector: vectors.get(query), ...request }).episodes();
      found.push(episodes.some(({ row }) => evidence.includes(row.key ?? "")));
    }
    hits.push(found);
  }
  Object.assign(WEIGHTS, usual);
  const share = (lists: boolean[][]): string =>
    ((100 * lists.flat().filter(Boolean).length) / lists.flat().length).toFixed(1);
  return { all: share(hits), "tuned on": share(hits.slice(0, TUNED_ON)), "held out": share(hits.slice(TUNED_ON)) };
}

console.log(`${conversations.flatMap(({ questions }) => questions).length} questions`);
console.table({
  default: await measure({}),
  "without vectors": await measure({ recipe: "KEYWORD" }),
  "without keywords": await measure({ recipe: "SEMANTIC" }),
  "without neighbors": await measure({}, { neighbors: [] }),
  "without replies": await measure({}, { reply: 0 }),
  "without length": await measure({}, { length: 0 }),
  "without the speaker": await measure({}, { speaker: 0 }),
  "keywords and nothing else": await measure({ recipe: "KEYWORD" }, { neighbors: [], speaker: 0, length: 0 }),
  RRF: await measure({ options: { ranker: "RRF" } }),
  MMR: await measure({ recipe: "DIVERSE" }),
});
await engine.close();
await store.close();
