// An engine that reads episodes with a scripted model, and small ways to ask what it then believes.
import { defineOntology, z } from "@erstwhile/ontology";
import { onTestFinished } from "vitest";
import { BEGINNING, Engine, FOREVER, formatMoment, parseMoment } from "../../src/index.ts";
import { answer, startScriptedModel } from "../scripted-model.ts";
import { freshGroup } from "../stores.ts";

export const ontology = defineOntology({
  open: true,
  entities: {
    Person: {
      description: "One human being",
      schema: z.object({
        age: z.int(),
        born: z.string(),
        address: z.object({ street: z.string(), town: z.string() }),
        languages: z.array(z.string()),
      }),
      stable: ["born"],
    },
    Company: {},
    Berth: {},
    Boat: { schema: z.object({ colour: z.enum(["green", "grey"]) }) },
  },
  relations: {
    WORKS_AT: { from: ["Person"], to: ["Company"], cardinality: "onePerSubject" },
    LEASES: { from: ["Company"], to: ["Berth"], schema: z.object({ rent: z.number().describe("A month") }) },
    VISITED: { from: ["Person"], event: true },
  },
});

export const job = { subject: "Person:Ada", relation: "WORKS_AT", object: "Company:Lumo" };

const date = (at, precision) => (at === BEGINNING || at === FOREVER ? "" : formatMoment(at, precision));

/** A new group, with an engine and a model of its own that last as long as the test. */
export async function openHarbour(store) {
  const group = freshGroup();
  const model = await startScriptedModel(() => answer());
  const engine = await Engine.open({ store, ontology, model: model.options, queue: { groups: [group], retryMs: 1 } });
  onTestFinished(async () => {
    await engine.close();
    await model.close();
  });
  const { graph } = engine;
  const viewAt = (asOf?: string) => graph.view({ group, asOf: asOf ? parseMoment(asOf).at : null });
  return {
    group,
    engine,
    model,
    viewAt,
    /** Adds an episode and waits until it has been read. `reply` is the model's reply, or a script. */
    async say(content, reply, fields = {}) {
      model.script = typeof reply === "function" ? reply : () => reply;
      const { id } = await engine.addEpisode({ group, content, ...fields });
      const episode = await engine.ingestion.awaitEpisode({ group, id });
      const [extraction] = await engine.ingestion.extractions([{ view: await viewAt(), id }]);
      return { ...episode, reasons: extraction?.setAside.map(({ reason }) => reason) };
    },
    async facts() {
      const view = await viewAt();
      const [{ nodes }] = await graph.facts([{ view, validity: "ALL", first: 500 }]);
      const lineOf = async (fact) => {
        const [subject, object] = await graph.entitiesById([fact.subject, fact.object].map((id) => ({ view, id })));
        const dates = `${date(fact.validFrom, fact.validFromPrecision)}..${date(fact.validTo, fact.validToPrecision)}`;
        return { ...fact, line: `${subject.name} ${fact.relation} ${object.name} ${dates}` };
      };
      return Promise.all(nodes.map(lineOf));
    },
    async named(name, asOf?: string) {
      const view = await viewAt(asOf);
      const [{ nodes }] = await graph.entities([{ view, where: { alias: { eq: name } } }]);
      const attributes = await graph.attributes(nodes.map((entity) => ({ view, entity })));
      return nodes.map((entity, position) => ({ ...entity, attributes: attributes[position] }));
    },
  };
}
