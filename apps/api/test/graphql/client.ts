import { ApolloServer } from "@apollo/server";
import { Engine } from "@erstwhile/core";
import { ontologyFromJson } from "@erstwhile/ontology";
import { freshGroup, openTestStore } from "../../../../packages/core/test/stores.ts";
import { buildSchema, createContext, formatError } from "../../src/graphql/index.ts";

export const object = (properties) => ({ type: "object", properties });
export const text = { type: "string" };

export const staff = {
  open: true,
  entities: {
    Person: {
      description: "A human being",
      schema: object({
        occupation: { ...text, description: "What they do" },
        salary: { type: "integer" },
        level: { enum: ["junior", "team lead"] },
        skills: { type: "array", items: text },
        seen: { ...text, format: "date-time" },
        address: object({ "post code": text }),
      }),
    },
    Organization: {},
  },
  relations: {
    WORKS_AT: {
      description: "Paid work",
      from: ["Person"],
      to: ["Organization"],
      cardinality: "onePerSubject",
      schema: object({ role: text }),
    },
    KNOWS: { from: ["Person"], to: ["Person"], symmetric: true },
  },
};

export const person = (name, attributes?) => ({ type: "Person", name, attributes });
export const works = (name, firm, validFrom?, more = {}) => ({
  subject: person(name),
  relation: "WORKS_AT",
  object: { type: "Organization", name: firm },
  validFrom,
  ...more,
});

/** Apollo on a real store. `$G` in an operation stands for the argument that names a fresh group. */
export async function client(definition: unknown = staff) {
  const ontology = ontologyFromJson(definition);
  const real = await openTestStore();
  const spy = { calls: 0, before: async () => {} };
  const watched =
    (call) =>
    async (...args) => {
      spy.calls++;
      await spy.before();
      return call(...args);
    };
  const store = {
    read: (group) => {
      const reader = real.read(group);
      return { find: watched(reader.find.bind(reader)), count: watched(reader.count.bind(reader)) };
    },
    write: real.write.bind(real),
    scrub: real.scrub.bind(real),
    groups: real.groups.bind(real),
    close: real.close.bind(real),
  };
  const engine = await Engine.open({ store, ontology });
  const apollo = new ApolloServer({ schema: buildSchema(ontology), formatError, stopOnTerminationSignals: false });
  const group = freshGroup();

  const send = async (operation, variables = {}) => {
    const query = operation.replaceAll("$G", `group: "${group}"`);
    const { body } = await apollo.executeOperation({ query, variables }, { contextValue: createContext(engine) });
    return JSON.parse(JSON.stringify(body.singleResult));
  };
  const ask = async (operation, variables = {}) => {
    const { data, errors } = await send(operation, variables);
    if (errors) throw new Error(errors[0].message);
    const values = Object.values(data);
    return values.length === 1 ? values[0] : data;
  };
  const tell = (input) =>
    ask("mutation($input: AddFactsInput!) { addFacts(input: $input) { recordedAt entities { id } } }", {
      input: { group, ...input },
    });
  return { engine, group, spy, send, ask, tell };
}
