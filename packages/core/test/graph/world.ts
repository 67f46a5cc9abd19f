// A small fictional world for the tests of reads, written through the engine.
import { defineOntology, z } from "@erstwhile/ontology";
import { Engine } from "../../src/engine.ts";
import { sentenceOf } from "../../src/graph/sentence.ts";
import { parseMoment } from "../../src/time/moment.ts";
import { freshGroup, openTestStore } from "../stores.ts";

export const ontology = defineOntology({
  entities: {
    Person: { schema: z.object({ age: z.int(), title: z.string(), tags: z.array(z.string()) }) },
    Place: {},
  },
  relations: {
    WORKS_AT: { cardinality: "onePerSubject", schema: z.object({ role: z.string() }) },
    LIKES: { schema: z.object({ stars: z.int() }) },
    KNOWS: { symmetric: true },
    VISITED: { event: true },
  },
});

export const store = await openTestStore();
export const engine = await Engine.open({ store, ontology });
export const { graph } = engine;

export const at = (date) => parseMoment(date).at;
export const during = (from, to) => ({ from: from && parseMoment(from), to: to && parseMoment(to) });
export const person = (name, attributes?) => ({ type: "Person", name, attributes });
export const place = (name) => ({ type: "Place", name });

const claim = (relation, objectOf) => (subject, object, validFrom?, validTo?, attributes?) => ({
  subject: person(subject),
  relation,
  object: objectOf(object),
  validFrom,
  validTo,
  attributes,
});
export const works = claim("WORKS_AT", place);
export const likes = claim("LIKES", person);
export const knows = claim("KNOWS", person);
export const visited = claim("VISITED", place);

/** A fresh group, with a way to make one request of any read. */
export function world() {
  const group = freshGroup();
  const read = async (method, { asOf, knownAt, ...request } = {}) => {
    const view = await graph.view({ group, asOf: asOf && at(asOf), knownAt });
    return (await graph[method]([{ view, ...request }]))[0];
  };
  return {
    group,
    read,
    tell: (referenceTime, facts, entities?) => engine.addFacts({ group, referenceTime, facts, entities }),
    entity: async (name) => (await read("entities", { where: { alias: { eq: name } } })).nodes[0],
    names: async (request) => (await read("entities", request)).nodes.map((entity) => entity.name),
    async lines(request?) {
      const { nodes, view } = await read("facts", request);
      const line = async (fact) => {
        const ends = await graph.entitiesById([fact.subject, fact.object].map((id) => ({ view, id })));
        return sentenceOf({ relation: fact.relation, attributes: fact.attributes }, ...ends.map((end) => end.name));
      };
      return Promise.all(nodes.map(line));
    },
    /** Every node of a list, read a few at a time. */
    async all(method, request, first = 2) {
      const nodes = [];
      for (let after = null, more = true; more; ) {
        const page = await read(method, { ...request, first, after });
        nodes.push(...page.nodes);
        [after, more] = [page.cursor(page.nodes.length - 1), page.hasNextPage];
      }
      return nodes;
    },
  };
}
