import { defineOntology, z } from "@erstwhile/ontology";
import { afterAll, expect, vi } from "vitest";
import { Engine } from "../../src/engine.ts";
import { facts } from "../../src/search/kinds/facts.ts";
import { batchingReader } from "../../src/store/batching-reader.ts";
import { parseMoment } from "../../src/time/moment.ts";
import { freshGroup, openTestStore } from "../stores.ts";

export const ontology = defineOntology({
  entities: { Person: { schema: z.object({ job: z.string() }) }, Place: {} },
  relations: {
    LIVES_IN: { cardinality: "onePerSubject" },
    KNOWS: { symmetric: true },
    LIKES: { schema: z.object({ stars: z.int() }) },
    VISITED: { event: true },
  },
});
export const store = await openTestStore();

const engines: Engine[] = [];
afterAll(() => Promise.all(engines.map((engine) => engine.close())));

export const person = (name, more = {}) => ({ type: "Person", name, ...more });
export const place = (name) => ({ type: "Place", name });
export const lives = (name, town, validFrom?, validTo?) => ({
  subject: person(name),
  relation: "LIVES_IN",
  object: place(town),
  validFrom,
  validTo,
});
export const knows = (a, b, sentence?) => ({ subject: person(a), relation: "KNOWS", object: person(b), sentence });
export const likes = (name, what, sentence?, attributes?) => ({
  subject: person(name),
  relation: "LIKES",
  object: place(what),
  sentence,
  attributes,
});

/** An engine of its own, as another process would have. It knows only of its group, so it embeds no other test's. */
export async function searcher(search = {}, group = freshGroup(), on = store) {
  const own = { read: on.read.bind(on), write: on.write.bind(on), groups: async () => [group] };
  const errors = [];
  const engine = await Engine.open({
    store: own,
    ontology,
    search,
    queue: { concurrency: 0 },
    onError: (error) => errors.push(error),
  });
  engines.push(engine);
  const request = async ({ asOf, knownAt, groups = [group], ...rest } = {}) => ({
    views: await Promise.all(
      groups.map((group) => engine.graph.view({ group, asOf: asOf && parseMoment(asOf).at, knownAt })),
    ),
    ...rest,
  });
  const hits = async (kind, query, more?) => engine.search.search({ ...(await request(more)), query })[kind]();
  const textOf = ({ row, view }) => facts.text({ ...batchingReader(on.read(view.group)), ontology }, view, row, 0);
  return {
    engine,
    group,
    errors,
    hits,
    tell: (facts, more = {}) => engine.addFacts({ group, facts, ...more }),
    say: (content, more = {}) => engine.addEpisode({ group, content, source: "MESSAGE", ...more }),
    facts: async (query, more?) => Promise.all((await hits("facts", query, more)).map(textOf)),
    names: async (query, more?) => (await hits("entities", query, more)).map(({ row }) => row.name),
    said: async (query, more?) => (await hits("episodes", query, more)).map(({ row }) => row.content),
    context: async (more) => engine.search.context(await request(more)),
    embedded: () =>
      vi.waitFor(async () => expect((await engine.search.status(group)).pendingEmbeddings).toBe(0), {
        timeout: 100_000,
        interval: 30,
      }),
  };
}
