// Scores the triples that the configured model would commit. Usage: text2kgbench.ts FOLDER [SENTENCES_PER_ONTOLOGY]
import { modelFromEnvironment } from "../../apps/api/src/cli/model-from-environment.ts";
import { readAlone } from "../../packages/core/src/extraction/read-alone.ts";
import type { Told } from "../../packages/core/src/ingest/told.ts";
import { ChatModel } from "../../packages/core/src/models/chat-model.ts";
import { ModelError } from "../../packages/core/src/models/model-error.ts";
import { type Sentence, type Suite, suitesIn, type Triple } from "./text2kgbench-data.ts";

const [folder, sample = "Infinity"] = process.argv.slice(2);
const options = modelFromEnvironment(process.env);
if (!folder || !options || !(Number(sample) >= 1)) {
  console.error("Configure a model, then give Text2KGBench's folder and, for a sample, the sentences per ontology.");
  process.exit(1);
}
const model = new ChatModel(options);

const plain = (text: string): string => text.replace(/[\s_]+/g, "").toLowerCase();
const keyOf = ({ sub, rel, obj }: Triple): string => [sub, rel, obj].map(plain).join("\n");

function triplesOf({ entities, facts }: Told): Triple[] {
  return [
    ...facts.map(({ subject, relation, object }) => ({ sub: subject.name, rel: relation, obj: object.name })),
    ...entities.flatMap(({ name, attributes }) =>
      Object.entries(attributes).map(([rel, value]) => ({ sub: name, rel, obj: String(value) })),
    ),
  ];
}

function scoreOf(gold: readonly Triple[], found: readonly Triple[]): { precision: number; recall: number; f1: number } {
  const [wanted, given] = [new Set(gold.map(keyOf)), new Set(found.map(keyOf))];
  const right = [...given].filter((key) => wanted.has(key)).length;
  if (right === 0) return { precision: 0, recall: 0, f1: 0 };
  return { precision: right / given.size, recall: right / wanted.size, f1: (2 * right) / (given.size + wanted.size) };
}

/** A sentence that fails scores nothing, and still counts. */
async function measure({ id, sent, triples }: Sentence, { ontology }: Suite): Promise<Record<string, number>> {
  const result = await readAlone(sent, ontology, model).catch((error: unknown) => {
    if (!(error instanceof ModelError) || error.retryable || error.failure === "MISCONFIGURED") throw error;
    return error;
  });
  const failed = result instanceof ModelError;
  const found = failed ? [] : triplesOf(result.told);
  const reasons = failed ? [result.message] : result.setAside.map(({ reason }) => reason);
  console.error(JSON.stringify({ id, found, reasons }));
  // The benchmark's own scorer ignores the relations that a sentence's ground truth lacks.
  const judged = found.filter(({ rel }) => triples.some((gold) => plain(gold.rel) === plain(rel)));
  return {
    ...scoreOf(triples, judged),
    f1OfAll: scoreOf(triples, found).f1,
    setAside: failed ? 0 : reasons.length,
    failed: Number(failed),
    ...result.usage,
  };
}

function meansOf(rows: readonly Record<string, number>[]): Record<string, number> {
  const mean = (name: string): number => rows.reduce((sum, row) => sum + (row[name] ?? 0), 0) / rows.length;
  const means = Object.keys(rows[0] ?? {}).map((name) => [name, Number(mean(name).toFixed(2))]);
  return { sentences: rows.length, ...Object.fromEntries(means) };
}

const results: Record<string, Record<string, number>[]> = {};
for (const suite of suitesIn(folder)) {
  const { length } = suite.sentences;
  const count = Math.min(Math.floor(Number(sample)), length);
  const rows: Record<string, number>[] = [];
  // Evenly spaced, since neighbouring sentences are about the same things.
  for (let taken = 0; taken < count; taken++)
    rows.push(await measure(suite.sentences[Math.floor((taken * length) / count)] as Sentence, suite));
  results[suite.name] = rows;
}
results.all = Object.values(results).flat();
console.log(`${model.nameFor("extraction")}, means per sentence`);
console.table(Object.fromEntries(Object.entries(results).map(([name, rows]) => [name, meansOf(rows)])));
