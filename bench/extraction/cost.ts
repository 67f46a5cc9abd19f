// Counts the calls and input tokens of an episode in a busy group, under the built-in ontology. It needs no real model.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { Engine, type FactInput, openSqliteStore } from "../../packages/core/src/index.ts";
import { answer, type ScriptedFact, startScriptedModel } from "../../packages/core/test/scripted-model.ts";
import { defaultOntology } from "../../packages/ontology/src/index.ts";

const EPISODES = 20;
const people = Number(process.argv[2] ?? 1000);
const group = "bench";
const FIRST = ["Amara", "Bastian", "Chiara", "Dmitri", "Elif", "Farid", "Greta", "Hiroshi", "Ingrid", "Joaquin"];
const LAST = ["Oyelaran", "Lindqvist", "Castellano", "Nakamura", "Haddad", "Kowalczyk", "Brennan"];
const FILLER =
  " That came up at the weekly meeting, after a long talk about the budget for next quarter, and nobody raised any objection to it. We agreed to write it down so that it is not forgotten before the review.";

const person = (n: number): string => `${FIRST[n % 10]} ${LAST[n % 7]} ${n % people}`;

function factsOf(n: number): FactInput[] {
  const to = (relation: string, type: string, name: string): FactInput => ({
    subject: { type: "Person", name: person(n) },
    relation,
    object: { type, name },
    validFrom: "2020",
  });
  return [
    to("WORKS_AT", "Organization", `Northlight Trading ${n % 50}`),
    to("LIVES_IN", "Place", `Harbour Town ${n % 20}`),
    ...[1, 2, 3].map((step) => to("KNOWS", "Person", person((n + step * 11) % people))),
  ];
}

/** A ring of `count` facts among as many people, each of whom the group already knows. */
function ringOf(episode: number, count: number): ScriptedFact[] {
  return Array.from({ length: count }, (_, step) => {
    const [from, to] = [step, (step + 1) % count].map((place) => person((episode * 37 + place) % people));
    return { quote: `${from} advises ${to}.`, subject: `Person:${from}`, relation: "ADVISES", object: `Person:${to}` };
  });
}

const folder = mkdtempSync(join(tmpdir(), "erstwhile-bench-"));
const store = await openSqliteStore(join(folder, "bench.db"));
const model = await startScriptedModel(() => answer());
const engine = await Engine.open({ store, ontology: defaultOntology, model: model.options });
for (let from = 0; from < people; from += 1000) {
  const facts = Array.from({ length: Math.min(1000, people - from) }, (_, n) => factsOf(from + n)).flat();
  await engine.addFacts({ group, facts });
}

const rows: Record<string, number>[] = [];
for (const count of [5, 30]) {
  const texts: string[] = [];
  let cpu = process.cpuUsage();
  // The first ten only fill the history.
  for (let episode = -10; episode < EPISODES; episode++) {
    if (episode === 0) {
      model.calls.length = texts.length = 0;
      cpu = process.cpuUsage();
    }
    const facts = ringOf(episode + 10, count);
    const content = facts.map(({ quote }) => quote).join(" ") + FILLER;
    texts.push(content);
    model.script = () => answer(facts);
    const { id } = await engine.addEpisode({ group, source: "MESSAGE", speaker: person(0), content });
    const { status, error } = await engine.ingestion.awaitEpisode({ group, id });
    if (status !== "DONE") throw new Error(`An episode is ${status}: ${error}`);
  }
  const { user, system } = process.cpuUsage(cpu);
  const mean = (all: readonly string[]): number =>
    Math.round(all.reduce((sum, text) => sum + countTokens(text), 0) / EPISODES);
  const fixed = mean(model.calls.flatMap((call) => [call.system, JSON.stringify(call.body.response_format)]));
  rows.push({
    facts: count,
    textTokens: mean(texts),
    calls: model.calls.length / EPISODES,
    inputTokens: fixed + mean(model.calls.map((call) => call.user)),
    ofWhichFixed: fixed,
    cpuMs: Math.round((user + system) / 1000 / EPISODES),
  });
}
console.log(`Means per episode, in a group of ${people} people. Tokens are o200k_base, with the answer's schema.`);
console.table(rows);
await engine.close();
await Promise.all([store.close(), model.close()]);
rmSync(folder, { recursive: true });
