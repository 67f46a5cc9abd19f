import { once } from "node:events";
import { createServer, request } from "node:http";
import { json, text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { buildClientSchema, getIntrospectionQuery } from "graphql";
import { beforeAll, describe, expect, test } from "vitest";
import { serve } from "./cli-process.ts";

let server: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  server = await serve([], { env: { NODE_ENV: "development" } });
});

const TYPENAME = JSON.stringify({ query: "{ __typename }" });

async function expectRefusal(response, status, code, message) {
  expect(response.status).toBe(status);
  expect(await response.json()).toMatchObject({
    errors: [{ message: expect.stringMatching(message), extensions: { code } }],
  });
}

test("/health answers once the demo is there", async () => {
  expect(await (await fetch(`${server.url}/health`)).json()).toMatchObject({ status: "ok" });
  const { entities } = await server.query('{ entities(group: "demo") { totalCount } }');
  expect(entities.totalCount).toBeGreaterThanOrEqual(100);
});

test("introspection is on", async () => {
  expect(buildClientSchema(await server.query(getIntrospectionQuery())).getType("Person")).toBeDefined();
});

test("a browser gets GraphiQL, whose assets all come from this server and whose first query works", async () => {
  const page = await (await fetch(`${server.url}/graphql`, { headers: { accept: "text/html" } })).text();
  expect(page).not.toMatch(/https?:/);
  const assets = [...page.matchAll(/(?:src|href)="(\/[^"]+)"/g)].map(([, path]) => path);
  expect(assets).toHaveLength(4);
  for (const path of assets) {
    const response = await fetch(server.url + path);
    expect(response.headers.get("content-type")).toMatch(/javascript|css/);
    expect((await response.text()).length).toBeGreaterThan(1000);
  }
  const { facts } = await server.query(JSON.parse(/defaultQuery: (".*"),/.exec(page)[1]));
  expect(facts.nodes).toHaveLength(10);
});

describe("bodies", () => {
  test("500 facts with long sentences fit", async () => {
    const facts = Array.from({ length: 500 }, (_, n) => ({
      subject: { type: "Person", name: `Person ${n}` },
      relation: "WORKS_AT",
      object: { type: "Organization", name: "Acme" },
      sentence: "A long sentence. ".repeat(30),
    }));
    await server.query("mutation ($input: AddFactsInput!) { addFacts(input: $input) { recordedAt } }", {
      input: { group: "batch", facts },
    });
    expect(await server.query('{ facts(group: "batch") { totalCount } }')).toEqual({ facts: { totalCount: 500 } });
  });

  test("the limit is 16 MiB", async () => {
    expect((await server.post(TYPENAME.padEnd(2 ** 24))).status).toBe(200);
    await expectRefusal(await server.post(TYPENAME.padEnd(2 ** 24 + 1)), 413, "LIMIT_EXCEEDED", /16 MiB/);
  });

  test("a byte order mark changes nothing", async () => {
    expect(await (await server.post(`\uFEFF${TYPENAME}`)).json()).toEqual({ data: { __typename: "Query" } });
  });

  test.each([
    ['{"query":', "application/json", 400, /not valid JSON/],
    ["", "application/json", 400, /empty/],
    [TYPENAME, "text/plain", 415, /application\/json/],
    [TYPENAME, "application/x-www-form-urlencoded", 415, /application\/json/],
  ])("%j as %s is refused", async (body, type, status, message) => {
    await expectRefusal(await server.post(body, { "content-type": type }), status, "BAD_USER_INPUT", message);
  });
});

test("a GraphQL error suggests the fix and has no stack trace", async () => {
  const answer = await (await server.post(JSON.stringify({ query: "{ fatcs { totalCount } }" }))).text();
  expect(answer).toContain("Did you mean");
  expect(answer).not.toMatch(/stacktrace|node_modules/);
});

test("unknown and malformed paths get clean errors", async () => {
  await expectRefusal(await fetch(`${server.url}/nowhere`), 404, "NOT_FOUND", /nowhere/);
  await expectRefusal(await fetch(`${server.url}/%E0%A4`), 400, "BAD_USER_INPUT", /url/);
});

test.each([
  [200, { host: "localhost:4000" }],
  [200, { host: "[::1]:4000", origin: "http://[::1]:4000" }],
  [200, { host: "127.0.0.1:4000", origin: "http://localhost:3000", "x-forwarded-host": "localhost:3000" }],
  [403, { host: "other.example" }],
  [403, { host: "127.0.0.1.other.example" }],
  [403, { host: "localhost:4000", origin: "https://other.example" }],
  [403, { host: "localhost:4000", origin: "http://localhost:5000" }],
  [403, { host: "localhost:4000", origin: "null" }],
  [403, { host: "localhost:4000", origin: "http://other.example", "x-forwarded-host": "other.example" }],
])("%i for the headers %j", async (status, headers) => {
  const options = { method: "POST", headers: { "content-type": "application/json", ...headers } };
  const [response] = await once(request(`${server.url}/graphql`, options).end(TYPENAME), "response");
  expect(response.statusCode).toBe(status);
  expect(await text(response)).toContain(status === 200 ? "Query" : "FORBIDDEN");
});

test("a request under way at shutdown is answered, even after a second signal", async () => {
  const { url, stop } = await serve();
  const headers = { "content-type": "application/json", expect: "100-continue" };
  const pending = request(`${url}/graphql`, { method: "POST", headers });
  await once(pending, "continue");
  const exited = stop("SIGINT");
  const isUp = () => fetch(`${url}/health`).then((response) => response.ok);
  while (await isUp().catch(() => false)) await sleep(10);
  stop("SIGINT");

  const [response] = await once(pending.end(JSON.stringify({ query: "{ facts { totalCount } }" })), "response");
  expect(await json(response)).toEqual({ data: { facts: { totalCount: 0 } } });
  expect((await exited).status).toBe(0);
});

test("the environment chooses the model", async () => {
  const model = createServer().listen(0, "127.0.0.1");
  await once(model, "listening");
  const env = {
    OPENAI_BASE_URL: `http://127.0.0.1:${model.address().port}/v1`,
    OPENAI_API_KEY: "test-key",
    ERSTWHILE_MODEL: "test-model",
  };
  const { query, stop } = await serve([], { env });
  const called = once(model, "request");
  await query('mutation { addEpisode(input: { content: "Ada lives in Leeds." }) { id } }');
  const [call] = await called;
  expect(call.headers.authorization).toBe("Bearer test-key");
  expect(await json(call)).toMatchObject({ model: "test-model" });
  // The model never answers, which must not keep the server from stopping.
  expect((await stop()).status).toBe(0);
  model.close();
});
