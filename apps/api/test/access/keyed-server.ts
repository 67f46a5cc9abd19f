import { Engine } from "@erstwhile/core";
import { ontologyFromJson } from "@erstwhile/ontology";
import { afterAll } from "vitest";
import { openTestStore, scratchPath } from "../../../../packages/core/test/stores.ts";
import { Gate } from "../../src/access/gate.ts";
import { createKey } from "../../src/access/manage-keys.ts";
import { buildSchema } from "../../src/graphql/index.ts";
import { createApp } from "../../src/http/create-app.ts";
import { staff } from "../graphql/client.ts";

const closers: (() => unknown)[] = [];
afterAll(() => Promise.all(closers.map((close) => close())));

export const codeOf = (answer) => answer.errors?.[0].extensions.code;

/** The whole app on loopback, with a file of keys that is not there yet. Its clock stands still. */
export async function keyedServer(options = {}) {
  const [keyFile, ontology, store] = [scratchPath(), ontologyFromJson(staff), await openTestStore()];
  const engine = await Engine.open({ store, ontology, now: () => Date.UTC(2026, 0) });
  const schema = buildSchema(ontology);
  const app = createApp({ engine, store, schema, gate: new Gate({ keyFile, ...options }) });
  const url = await app.listen({ host: "127.0.0.1", port: 0 });
  closers.push(() => app.close().then(() => engine.close()));

  const as = (secret?: string, path = "/graphql") => {
    const post = (query, variables = {}, more = {}, signal?) =>
      fetch(url + path, {
        method: "POST",
        headers: { "content-type": "application/json", ...(secret && { authorization: `Bearer ${secret}` }), ...more },
        body: JSON.stringify({ query, variables }),
        signal,
      });
    const send = async (query, variables = {}) => (await post(query, variables)).json();
    const ask = async (query, variables = {}) => {
      const { data, errors } = await send(query, variables);
      if (errors) throw new Error(`${errors[0].extensions.code}: ${errors[0].message}`);
      return data;
    };
    const subscribe = (query, variables = {}, signal?) =>
      post(query, variables, { accept: "text/event-stream" }, signal);
    const firstEvent = async (query, variables = {}) => {
      let text = "";
      for await (const chunk of (await subscribe(query, variables)).body.pipeThrough(new TextDecoderStream())) {
        text += chunk;
        const event = /^data: (\{.*)\n/m.exec(text)?.[1];
        if (event) return JSON.parse(event);
      }
      return JSON.parse(text);
    };
    return { secret, post, send, ask, subscribe, firstEvent };
  };
  const key = async (role, groups?, name?) => as((await createKey(keyFile, { role, groups, name })).secret);
  return { app, url, engine, schema, keyFile, as, key };
}
