// An engine on a real store, with a scripted model that reads sentences such as "Ada works at Acme since 2020."
import { ontologyFromJson } from "@erstwhile/ontology";
import { expect, onTestFinished, vi } from "vitest";
import { Engine } from "../../src/engine.ts";
import { answer, type Script, startScriptedModel } from "../scripted-model.ts";
import { freshGroup, openTestStore } from "../stores.ts";

export const definition = {
  entities: { Person: {}, Organization: {} },
  relations: { WORKS_AT: { from: ["Person"], to: ["Organization"], cardinality: "onePerSubject" } },
};
export const ontology = ontologyFromJson(definition);

export const reading = ({ text }) =>
  answer(
    [...text.matchAll(/(\w+) works at (\w+)(?: since (\d+))?/g)].map(([quote, person, firm, from]) => ({
      quote,
      subject: `Person:${person}`,
      relation: "WORKS_AT",
      object: `Organization:${firm}`,
      ...(from && { from }),
    })),
  );

export const never = () => new Promise<never>(() => {});
export const until = (check: () => unknown) => vi.waitFor(check, { timeout: 60_000, interval: 10 });
export const hires = (count: number) => Array.from({ length: count }, (_, n) => `P${n} works at F${n}.`);

export function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

let shared: ReturnType<typeof openTestStore> | undefined;

export async function setUp(script: Script = reading, settings = {}) {
  shared ??= openTestStore();
  const store = await shared;
  const model = await startScriptedModel(script);
  onTestFinished(() => model.close());
  const [group, other] = [freshGroup(), freshGroup()];
  const errors: unknown[] = [];
  const open = async (more = {}, withModel = true) => {
    const engine = await Engine.open({
      store,
      ontology,
      model: withModel ? model.options : undefined,
      queue: { groups: [group, other], retryMs: 1, pollMs: 20, ...settings, ...more },
      onError: (error) => errors.push(error),
    });
    onTestFinished(() => engine.close());
    const { ingestion, graph } = engine;
    return {
      engine,
      ingestion,
      add: (episodes, into = group) =>
        ingestion.addEpisodes({
          group: into,
          episodes: episodes.map((each) => (each.content ? each : { content: each })),
        }),
      done: ({ id }) => ingestion.awaitEpisode({ group, id }),
      drained: (which = group) => until(async () => expect((await ingestion.status(which)).pendingEpisodes).toBe(0)),
      async jobs(request = {}, which = group) {
        const view = await graph.view({ group: which });
        const [{ nodes }] = await graph.facts([{ view, first: 500, ...request }]);
        const names = async (end) => await graph.entitiesById(nodes.map((fact) => ({ view, id: fact[end] })));
        const [people, firms] = await Promise.all([names("subject"), names("object")]);
        return nodes.map((fact, n) => ({ ...fact, text: `${people[n].name} ${firms[n].name}` }));
      },
    };
  };
  return { store, model, group, other, errors, open };
}
