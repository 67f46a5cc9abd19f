import { setTimeout as sleep } from "node:timers/promises";
import type { Bench } from "../bench.ts";
import { csvOf } from "../data/csv.ts";
import { type Dataset, datasetOf, groupOf, hubsOf, pick } from "../data/data.ts";
import { READS, type Read } from "../report/results.ts";
import { repeat, sample, timingOf } from "../sample.ts";
import type { Erstwhile } from "../sides/erstwhile.ts";
import type { Answer } from "../sides/server.ts";
import { upload } from "../sides/upload.ts";
import { questionOf } from "./search.ts";

type Reads = Record<Read, (turn: number) => Promise<Answer<unknown>>>;

const [CLIENTS, ENTITIES] = [32, 100];
const FACT = "id relation sentence validFrom validTo subject { id name } object { id name }";
const PAST = { generated: "2015-07-01", icews18: "2018-01-04" };

export async function reads(bench: Bench): Promise<void> {
  const { source, facts, seconds } = bench.settings;
  for (const dataset of [datasetOf(source, facts / 10), datasetOf(source, facts)]) {
    await bench.usingOurs(dataset, {}, async (ours): Promise<void> => {
      const asks = await readsOf(ours, dataset);
      const time = (ask: Reads[Read]) => sample(seconds / 4, async (turn) => (await ask(turn)).ms);
      for (const read of READS) {
        bench.record(read, dataset, await time(asks[read]));
        // The alias makes the answer as long as the read's, with no resolver and no store behind it.
        const empty = `{ ${"a".repeat(Math.max(1, (await asks[read](0)).bytes - 22))}: __typename }`;
        bench.record(`Empty request: ${read}`, dataset, await time(() => ours.server.ask(empty)));
      }
    });
  }
}

export async function memory(bench: Bench): Promise<void> {
  const dataset = datasetOf(bench.settings.source, bench.settings.facts);
  await bench.usingOurs(dataset, {}, async (ours): Promise<void> => {
    const asks = await readsOf(ours, dataset);
    await repeat({ seconds: 0, least: 100, most: 100 }, async (turn): Promise<void> => {
      await ours.search(questionOf(dataset, turn));
      for (const read of READS) await asks[read](turn);
    });
    bench.record("Server memory, MB", dataset, { value: await ours.server.peakMegabytes() });
  });
}

export async function busy(bench: Bench): Promise<void> {
  const { source, facts, seconds } = bench.settings;
  const dataset = datasetOf(source, facts);
  await bench.usingOurs(dataset, { writes: true }, async (ours): Promise<void> => {
    const asks = Object.values(await readsOf(ours, dataset));
    const crowd = async (until: Promise<unknown>): Promise<number[]> => {
      const times: number[] = [];
      let [going, turn] = [true, 0];
      const client = async (): Promise<void> => {
        while (going) {
          const own = turn++;
          times.push((await (asks[own % asks.length] as Reads[Read])(Math.floor(own / asks.length))).ms);
        }
      };
      await Promise.all([
        until.finally(() => {
          going = false;
        }),
        ...Array.from({ length: CLIENTS }, client),
      ]);
      return times;
    };
    await crowd(sleep(seconds * 250));
    bench.record("Reads by 32 clients", dataset, timingOf(await crowd(sleep(seconds * 500))));
    const added = bench.fresh(datasetOf(source, facts / 10));
    const csv = csvOf(added);
    const importing = upload(ours.server, groupOf(added), csv);
    bench.record("Reads by 32 clients during an import", dataset, timingOf(await crowd(importing)));
    bench.record("Rows a second of that import", dataset, {
      value: ((csv.split("\n").length - 1) / (await importing)) * 1000,
    });
  });
}

async function readsOf(ours: Erstwhile, dataset: Dataset): Promise<Reads> {
  const group = groupOf(dataset);
  const ids: string[] = [];
  for (let turn = 0; turn < ENTITIES; turn++) ids.push(await ours.idOf(group, pick(dataset, turn).statement.subject));
  const [hub] = await Promise.all(
    hubsOf(dataset)
      .slice(0, 1)
      .map((thing) => ours.idOf(group, thing)),
  );
  const ask = (fields: string, id?: string): Promise<Answer<unknown>> =>
    ours.server.ask(`query ($group: ID!, $id: ID!) { ${fields} }`, { group, id });
  const page = (clock: string): Promise<Answer<unknown>> =>
    ask(`entity(group: $group, id: $id) { facts(first: 20 ${clock}) { nodes { ${FACT} } } }`, hub);
  return {
    "An entity": (turn) => ask("entity(group: $group, id: $id) { id type name attributes }", ids[turn % ENTITIES]),
    "A page of a hub's facts": () => page(""),
    "A page of a hub's past facts": () => page(`asOf: "${PAST[dataset.source.name]}"`),
    "A 2-hop neighborhood": (turn) =>
      ask(
        "neighborhood(group: $group, entity: $id, depth: 2, first: 50) { entities { id name } facts { id sentence } }",
        ids[turn % ENTITIES],
      ),
  };
}
