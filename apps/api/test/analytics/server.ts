import { Engine } from "@erstwhile/core";
import { ontologyFromJson } from "@erstwhile/ontology";
import { openTestStore } from "../../../../packages/core/test/stores.ts";
import { Gate } from "../../src/access/gate.ts";
import { buildSchema } from "../../src/graphql/index.ts";
import { createApp } from "../../src/http/create-app.ts";
import { staff } from "../graphql/client.ts";

/** The whole HTTP app on a real store, without a socket. */
export async function server(definition: unknown = staff, gate = new Gate()) {
  const ontology = ontologyFromJson(definition);
  const store = await openTestStore();
  const engine = await Engine.open({ store, ontology });
  const app = createApp({ engine, store, schema: buildSchema(ontology), gate });
  const send = async (url, query, variables = {}) =>
    (await app.inject({ method: "POST", url, payload: { query, variables } })).json();
  const asker =
    (url) =>
    async (query, variables = {}) => {
      const { data, errors } = await send(url, query, variables);
      if (errors) throw new Error(`${errors[0].extensions.code}: ${errors[0].message}`);
      return data;
    };
  const close = async () => {
    await app.close();
    await engine.close();
  };
  return { app, engine, store, close, main: asker("/graphql"), analytics: asker("/graphql/analytics") };
}
