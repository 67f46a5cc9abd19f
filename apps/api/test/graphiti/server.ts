import { Engine } from "@erstwhile/core";
import { defaultOntology } from "@erstwhile/ontology";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { afterAll } from "vitest";
import { answer, startScriptedModel } from "../../../../packages/core/test/scripted-model.ts";
import { openTestStore, scratchPath } from "../../../../packages/core/test/stores.ts";
import { Gate } from "../../src/access/gate.ts";
import { createKey } from "../../src/access/manage-keys.ts";
import { buildSchema } from "../../src/graphql/index.ts";
import { createApp } from "../../src/http/create-app.ts";

const closers: (() => unknown)[] = [];
afterAll(async () => {
  for (const close of closers.reverse()) await close();
});

/** Its model reads sentences such as "Ada joined Acme in 2019." */
function script({ text }) {
  const facts = [...text.matchAll(/(\w+) joined (\w+) in (\d{4})/g)].map(([quote, who, where, from]) => ({
    quote,
    subject: `Person:${who}`,
    relation: "WORKS_AT",
    object: `Organization:${where}`,
    from,
  }));
  return text ? answer(facts) : "Ada changed jobs.";
}

export async function connect(transport) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  closers.push(() => client.close());
  const call = async (name: string, args = {}) =>
    JSON.parse((await client.callTool({ name, arguments: args })).content[0].text);
  return { client, call };
}

/** Its keys name their groups, so that on a shared database nothing reaches those of another test. */
export async function graphitiServer(groups: string[], { ontology = defaultOntology, limits = {} } = {}) {
  const [keyFile, store, model] = [scratchPath(), await openTestStore(), await startScriptedModel(script)];
  const engine = await Engine.open({ store, ontology, model: model.options, queue: { groups } });
  const app = createApp({ engine, store, schema: buildSchema(ontology), gate: new Gate({ keyFile }), limits });
  const url = await app.listen({ host: "127.0.0.1", port: 0 });
  closers.push(
    () => model.close(),
    () => engine.close(),
    () => app.close(),
  );

  const as = async (role, reached = groups) => {
    const authorization = `Bearer ${(await createKey(keyFile, { role, groups: reached })).secret}`;
    const headers = { authorization, "content-type": "application/json" };
    const rest = async (method: string, path: string, body?) => {
      const text = typeof body === "string" ? body : JSON.stringify(body);
      const response = await fetch(`${url}/graphiti${path}`, { method, headers, body: text });
      return { status: response.status, body: await response.json() };
    };
    const mcp = (path = "/mcp") =>
      connect(new StreamableHTTPClientTransport(new URL(url + path), { requestInit: { headers: { authorization } } }));
    return { headers, rest, mcp };
  };
  const read = async (group: string) => {
    const [page] = await engine.graph.episodes([{ view: await engine.graph.view({ group }) }]);
    for (const { id } of page.nodes) await engine.ingestion.awaitEpisode({ group, id });
  };
  return { url, engine, model, as, read };
}
