import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchPath } from "../../../../packages/core/test/stores.ts";
import { Gate } from "../../src/access/gate.ts";
import { createKey } from "../../src/access/manage-keys.ts";
import { createLog } from "../../src/observe/log.ts";
import { openTracer } from "../../src/observe/traces.ts";
import { works } from "../graphql/client.ts";
import { startApp } from "./app.ts";

const SECRET = "Ada keeps bees";
const eventually = (check) => vi.waitFor(check, { timeout: 15_000 });

async function listening(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

test("/health and /metrics follow the queue and the store, and name no group", async () => {
  const { url, engine, group, spy, health } = await startApp();
  expect(await health()).toMatchObject({ status: "ok", store: "ok", model: "none", embedder: "off" });
  await engine.addEpisode({ group, content: SECRET });
  await eventually(async () => expect(await health()).toMatchObject({ status: "ok", queue: "awaiting-model" }));
  const metrics = await (await fetch(`${url}/metrics`)).text();
  expect(metrics).toContain('erstwhile_episodes{state="awaiting_model"} 1\n');
  expect(metrics + JSON.stringify(await health())).not.toContain(group);

  spy.before = () => Promise.reject(new Error("gone"));
  const down = await fetch(`${url}/health`);
  expect([down.status, await down.json()]).toMatchObject([503, { status: "down", store: "unreachable" }]);
  expect(await (await fetch(`${url}/metrics`)).text()).toContain('erstwhile_trouble{part="store"} 1\n');
});

test("/health tells of a failing model and of failed episodes", async () => {
  const baseUrl = await listening((_, response) => response.writeHead(500).end());
  const { engine, group, health } = await startApp({
    engine: { model: { baseUrl, name: "m" }, queue: { attempts: 1 } },
  });
  expect(await health()).toMatchObject({ status: "ok", model: "untried" });
  await engine.addEpisode({ group, content: SECRET });
  const failing = { status: "degraded", model: "failing", failedEpisodes: true };
  await eventually(async () => expect(await health()).toMatchObject(failing));
});

test("a queue that nothing works on is stuck after five minutes", async () => {
  let time = Date.now();
  const model = { baseUrl: await listening(() => {}), name: "m" };
  const { engine, group, health } = await startApp({ engine: { model, queue: { concurrency: 0 }, now: () => time } });
  await engine.addEpisode({ group, content: SECRET });
  await eventually(async () => expect(await health()).toMatchObject({ status: "ok", queue: "working" }));
  time += 301_000;
  await eventually(async () => expect(await health()).toMatchObject({ status: "degraded", queue: "stuck" }));
});

test("/metrics counts requests and errors, for a key that has all groups", async () => {
  const keyFile = scratchPath();
  const bearer = async (groups?) => ({
    authorization: `Bearer ${(await createKey(keyFile, { role: "reader", groups })).secret}`,
  });
  const [all, one] = [await bearer(), await bearer(["one"])];
  const { url, post, lines } = await startApp({ gate: new Gate({ keyFile }) });
  await post("{ facts($G, first: 501) { totalCount } }", {}, all);
  const statuses = [{}, one].map(async (headers) => (await fetch(`${url}/metrics`, { headers })).status);
  expect(await Promise.all(statuses)).toEqual([401, 403]);
  const text = await (await fetch(`${url}/metrics`, { headers: all })).text();
  expect(text).toContain('erstwhile_request_duration_seconds_count{route="/graphql",operation="query",status="200"} 1');
  expect(text).toContain('erstwhile_errors_total{code="LIMIT_EXCEEDED"} 1');
  expect(text).toContain("nodejs_eventloop_lag_max_seconds");
  expect(lines.join()).not.toContain(all.authorization.slice(7));
});

test("a fault is logged with its stack, and neither the log nor the answer holds its text", async () => {
  const { url, spy, send, lines } = await startApp();
  await send("mutation Tell($content: String!) { addEpisode(input: { $G, content: $content }) { id } }", {
    content: SECRET,
  });
  await fetch(`${url}/graphql?query=${encodeURIComponent(`{ "${SECRET}" }`)}`);
  const cause = new Error(`bolt://me:hunter2@db can't take '${SECRET}'`);
  spy.before = () => Promise.reject(new Error(`Node has \`content\` = "it's\n    at ${SECRET}"`, { cause }));
  const answer = await send("{ facts($G) { totalCount } }");
  expect(answer.errors[0].extensions).toEqual({ code: "INTERNAL_SERVER_ERROR" });
  expect(lines.join() + JSON.stringify(answer)).not.toMatch(/bees|hunter2/);
  const logged = lines.map((line) => JSON.parse(line));
  expect(logged).toContainEqual(expect.objectContaining({ operationName: "Tell", status: 200, codes: [] }));
  const { err } = logged.find(({ level }) => level === "error");
  expect(err).toMatchObject({ message: "Node has …", cause: { message: "bolt://…@db can't take …" } });
  expect(err.stack[0]).toContain("observe.test.ts");
});

test("a search is told when its caller leaves, and only then", async () => {
  const { engine, group, spy, post, send } = await startApp();
  await engine.addFacts({ group, facts: [works("Ada", "Acme")] });
  const search = vi.spyOn(engine.search, "search");
  const query = '{ search($G, query: "Ada") { facts { score } } }';
  expect((await send(query)).errors).toBeUndefined();
  const [leaving, held] = [new AbortController(), new AbortController()];
  spy.before = async () => {
    if (search.mock.calls.length < 2 || held.signal.aborted) return;
    leaving.abort();
    await once(held.signal, "abort");
  };
  await expect(post(query, {}, {}, leaving.signal)).rejects.toThrow(/aborted/);
  await eventually(() => expect(search.mock.calls.map(([{ signal }]) => signal.aborted)).toEqual([false, true]));
  held.abort();
});

test("spans reach a collector, within the caller's trace and with no values", async () => {
  const exports = [];
  const collector = await listening(async (request, response) => {
    exports.push(await json(request));
    response.end("{}");
  });
  vi.stubEnv("OTEL_EXPORTER_OTLP_ENDPOINT", collector);
  vi.stubEnv("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", undefined);
  const { app, post } = await startApp({ tracer: openTracer(createLog()) });
  vi.unstubAllEnvs();
  const traceId = "4bf92f3577b34da6a3ce929d0e0e4736";
  const headers = { traceparent: `00-${traceId}-00f067aa0ba902b7-01` };
  await (await post(`query Look { entity($G, id: "${SECRET}") { id } }`, {}, headers)).json();
  await app.close();
  const [span] = exports[0].resourceSpans[0].scopeSpans[0].spans;
  expect(span).toMatchObject({ name: "POST /graphql", traceId });
  expect(span.attributes).toContainEqual({ key: "graphql.operation.name", value: { stringValue: "Look" } });
  expect(JSON.stringify(exports)).not.toContain(SECRET);
});
