import type { Bench } from "../bench.ts";
import { type Dataset, datasetOf, groupOf, hubsOf, pick } from "../data/data.ts";
import { dot, embed, exactCosines } from "../data/vectors.ts";
import type { Figures } from "../report/results.ts";
import { repeat, sample, timingOf } from "../sample.ts";
import type { Contender, Question } from "../sides/contender.ts";

const SMALL = 100;
const RECALL_QUERIES = 30;
/** A fact that ties with the tenth is as good as the tenth. */
const ROUNDING = 1e-6;

export async function search(bench: Bench): Promise<void> {
  const { source, facts, seconds } = bench.settings;
  const dataset = datasetOf(source, facts);
  await bench.using(dataset, {}, async (contender): Promise<void> => {
    const { ms } = await contender.search(questionAt(dataset, facts - 1));
    bench.record("First search after a start, ms", dataset, { value: ms });
    const hybrid = await measure(contender, dataset, seconds);
    bench.record("Hybrid search", dataset, { ...hybrid, recall: await recall(contender, dataset, seconds) });
    const [center] = await Promise.all(
      hubsOf(dataset)
        .slice(0, 1)
        .map((hub) => contender.idOf(groupOf(dataset), hub)),
    );
    bench.record("Search around a hub", dataset, await measure(contender, dataset, seconds, center));
  });
}

export async function groups(bench: Bench): Promise<void> {
  const { source, groups, seconds } = bench.settings;
  const dataset = datasetOf(source, SMALL, groups);
  await bench.using(dataset, {}, async (contender): Promise<void> => {
    // Each side searches every group once. For Erstwhile that builds the group's index, which is a measure of its own.
    const all = { seconds: 0, least: groups, most: groups };
    const first = await repeat(all, async (n) => (await contender.search(questionAt(dataset, (n + 1) * SMALL - 1))).ms);
    bench.record("First search of a small group", dataset, timingOf(first));
    const hybrid = await measure(contender, dataset, seconds);
    bench.record("Search of a small group", dataset, { ...hybrid, recall: await recall(contender, dataset, seconds) });
  });
}

export function questionOf(dataset: Dataset, turn: number): Question {
  return questionAt(dataset, pick(dataset, turn).n);
}

function questionAt(dataset: Dataset, n: number): Question {
  const { query } = dataset.source.at(n);
  return { group: groupOf(dataset, n), query, vector: Array.from(embed(query)) };
}

async function measure(contender: Contender, dataset: Dataset, seconds: number, center?: string): Promise<Figures> {
  const found: boolean[] = [];
  const timing = await sample(seconds, async (turn): Promise<number> => {
    const { ms, sentences } = await contender.search({ ...questionOf(dataset, turn), center });
    if (sentences.length === 0) throw new Error("A search found nothing.");
    found.push(sentences.includes(pick(dataset, turn).statement.sentence));
    return ms;
  });
  // A center is meant to put other facts first.
  return center ? timing : { ...timing, found: found.filter(Boolean).length / found.length };
}

async function recall(contender: Contender, dataset: Dataset, seconds: number): Promise<number> {
  const answers = await repeat({ seconds: seconds / 3, least: 2, most: RECALL_QUERIES }, (turn) =>
    contender.search({ ...questionOf(dataset, turn), vectorsOnly: true }),
  );
  const exact = exactCosines(dataset, answers.length);
  const right = answers.flatMap(({ sentences }, turn) => {
    const vector = embed(pick(dataset, turn).statement.query);
    const least = (exact[turn]?.at(-1) ?? 1) - ROUNDING;
    return sentences.filter((sentence) => dot(embed(sentence), vector) >= least);
  });
  return right.length / exact.flat().length;
}
