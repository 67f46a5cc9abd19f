import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Bench } from "../bench.ts";
import { type Dataset, datasetOf, groupOf } from "../data/data.ts";
import { messageOf } from "../data/messages.ts";
import { repeat } from "../sample.ts";
import type { Contender } from "../sides/contender.ts";

const LATENCY_MS = 300;
const WARM_UP_FACTS = 2000;
/** Episodes in one bulk call. The last is the most that `addEpisodes` takes. */
const ROUNDS = [4, 16, 64, 256, 500];
const [COST_FACTS, HISTORY, COSTED] = [1000, 10, 20];

export async function writes(shared: Bench): Promise<void> {
  // So many facts would slow the other scenarios if they stayed in a kept database.
  const bench = shared.apart();
  const { source, facts } = bench.settings;
  const work = async (contender: Contender): Promise<void> => {
    await bench.load(contender, bench.fresh(datasetOf(source, Math.min(facts, WARM_UP_FACTS))), false);
    await bench.load(contender, datasetOf(source, facts), true);
  };
  await bench.running(bench.scratch, {}, work).finally(() => bench.close());
}

/** The best rate of any way of adding them. */
export async function episodes(bench: Bench): Promise<void> {
  const { source, facts, seconds } = bench.settings;
  const dataset = datasetOf(source, facts);
  await bench.using(dataset, { latency: LATENCY_MS, writes: true }, async (contender): Promise<void> => {
    const round = async (count: number, bulk: boolean): Promise<{ value: number; samples: number }> => {
      const ms = await tell(bench, contender, dataset, count, bulk);
      return { value: (count / ms) * 1000, samples: count };
    };
    await round(1, false);
    const rounds = [
      await round(1, false),
      ...(await repeat({ seconds, least: 1, most: ROUNDS.length }, (turn) => round(ROUNDS[turn] ?? 1, true))),
    ];
    bench.record(
      "Text episodes a second",
      dataset,
      rounds.reduce((a, b) => (b.value > a.value ? b : a)),
    );
  });
}

/** The least cost of either way of adding them, once the history that a prompt shows is full. */
export async function cost(bench: Bench): Promise<void> {
  const { countTokens } = await import("gpt-tokenizer/encoding/o200k_base");
  const dataset = bench.fresh(datasetOf(bench.settings.source, COST_FACTS));
  await bench.running(join(bench.scratch, dataset.name), {}, async (contender): Promise<void> => {
    await bench.load(contender, dataset, false);
    await tell(bench, contender, dataset, HISTORY, true);
    const ways: string[][] = [];
    for (const bulk of [false, true]) {
      const before = contender.prompts().length;
      await tell(bench, contender, dataset, COSTED, bulk);
      ways.push(contender.prompts().slice(before));
    }
    const least = (count: (prompts: string[]) => number): number => Math.min(...ways.map(count)) / COSTED;
    const tokens = least((prompts) => prompts.reduce((sum, prompt) => sum + countTokens(prompt), 0));
    bench.record("Model calls an episode", dataset, { value: least(({ length }) => length), samples: COSTED });
    bench.record("Input tokens an episode", dataset, { value: tokens, samples: COSTED });
  });
}

/** A file counts the messages so far, since one that a kept group has heard before would be less work. */
async function tell(
  bench: Bench,
  contender: Contender,
  dataset: Dataset,
  count: number,
  bulk: boolean,
): Promise<number> {
  const file = join(bench.folder, "messages");
  const first = existsSync(file) ? Number(await readFile(file, "utf8")) : 0;
  await writeFile(file, `${first + count}`);
  const messages = Array.from({ length: count }, (_, n) => messageOf(first + n, dataset.size));
  return contender.tell(groupOf(dataset), messages, bulk);
}
