import { Engine } from "@erstwhile/core";
import { ontologyFromJson } from "@erstwhile/ontology";
import { afterAll, expect } from "vitest";
import { freshGroup, openTestStore } from "../../../../packages/core/test/stores.ts";
import { Gate } from "../../src/access/gate.ts";
import { buildSchema } from "../../src/graphql/index.ts";
import { createApp } from "../../src/http/create-app.ts";
import { createLog } from "../../src/observe/log.ts";
import { staff } from "../graphql/client.ts";

const ontology = ontologyFromJson(staff);
const schema = buildSchema(ontology);
const closers: (() => unknown)[] = [];
afterAll(() => Promise.all(closers.map((close) => close())));

export const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
export const refusal = (message: RegExp) => [
  expect.objectContaining({ message: expect.stringMatching(message), extensions: { code: "LIMIT_EXCEEDED" } }),
];

/** The whole app on loopback. Its store shows only one fresh group, which `$G` names. `spy.before` runs before each read. */
export async function startApp({ engine: settings = {}, ...options } = {}) {
  const [real, group, lines] = [await openTestStore(), freshGroup(), []];
  const spy = { before: async (_table: string): Promise<unknown> => undefined };
  const store = {
    read: (name) => {
      const reader = real.read(name);
      const watched = (call) => (table, queries) => spy.before(table).then(() => reader[call](table, queries));
      return { find: watched("find"), count: watched("count") };
    },
    write: real.write.bind(real),
    groups: async () => [group],
  };
  const log = createLog("info", { write: (line) => lines.push(line) });
  const engine = await Engine.open({ store, ontology, ...settings });
  const app = createApp({ engine, store, schema, gate: new Gate(), log, ...options });
  const url = await app.listen({ host: "127.0.0.1", port: 0 });
  closers.push(() => app.close().then(() => engine.close()));

  const post = (query, variables = {}, headers = {}, signal?) =>
    fetch(`${url}/graphql`, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify({ query: query.replaceAll("$G", `group: "${group}"`), variables }),
      signal,
    });
  const send = async (query, variables = {}) => (await post(query, variables)).json();
  const health = async () => (await fetch(`${url}/health`)).json();
  return { app, url, engine, group, lines, spy, post, send, health };
}
