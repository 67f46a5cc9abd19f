import { once } from "node:events";
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { scratchPath } from "../../../../packages/core/test/stores.ts";
import { Gate } from "../../src/access/gate.ts";
import { createKey } from "../../src/access/manage-keys.ts";
import { works } from "../graphql/client.ts";
import { refusal, startApp, times } from "./app.ts";

const EVENTS = { accept: "text/event-stream" };
const text = (count, make) => times(count, make).join(" ");
const nested = (levels, first = "") =>
  `${`facts${first} { nodes { subject { `.repeat(levels)} id ${"} } }".repeat(levels)}`;
const firstEvent = async (response) => {
  let received = "";
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    received += chunk;
    const event = /^data: (\{.*)\n/m.exec(received)?.[1];
    if (event) return JSON.parse(event);
  }
};

describe("by default", () => {
  let server: Awaited<ReturnType<typeof startApp>>;
  beforeAll(async () => {
    server = await startApp();
  });
  const doubling = `${text(40, (n) => `fragment f${n} on Episode { ...f${n + 1} ...f${n + 1} }`)} fragment f40 on Episode { id }`;

  test.each([
    ["aliases", text(501, (n) => `a${n}: id`), "", /500 aliases/],
    ["depth", `${"a { ".repeat(25)} id ${"}".repeat(25)}`, "", /25 fields deep/],
    ["fields", text(10_001, (n) => `f${n}`), "", /10000 fields/],
    ["fragments that double", "...f0", doubling, /too many times/],
    ["fragments that nothing uses", "id", doubling, /too many times/],
    ["repeats", text(1000, () => "id"), "", /too many times/],
    ["nesting", `a(b: ${"[".repeat(10_000)}${"]".repeat(10_000)})`, "", /128 deep/],
    ["tokens", `a(b: [${text(100_000, () => 1)}])`, "", /100000 tokens/],
    ["comments", `${"#\n".repeat(100_001)} id`, "", /100000 tokens/],
    ["length", `${" ".repeat(2e6)} id`, "", /2000000 characters/],
  ])("too much in %s is refused, in a query and in a subscription", async (_, fields, fragments, message) => {
    const response = await server.post(`{ episode(id: "x") { ${fields} } } ${fragments}`);
    expect([response.status, await response.json()]).toEqual([400, { errors: refusal(message) }]);
    const stream = await server.post(`subscription { episodeStatus(id: "x") { ${fields} } } ${fragments}`, {}, EVENTS);
    expect(await firstEvent(stream)).toEqual({ errors: refusal(message) });
  });

  test("cost follows variables and their defaults, in a document that is already known", async () => {
    const query = `query ($n: Int = 500) { entities($G) { nodes { ${nested(3, "(first: $n)")} } } }`;
    expect(await server.send(query, { n: 30 })).toEqual({ data: { entities: { nodes: [] } } });
    expect((await server.send(query, { n: 400 })).errors).toEqual(refusal(/multiply/));
    expect((await server.send(query)).errors).toEqual(refusal(/multiply/));
  });

  test("introspection cannot be multiplied by aliases", async () => {
    const { errors } = await server.send(`{ __schema { ${text(21, (n) => `a${n}: types { name }`)} } }`);
    expect(errors).toEqual(refusal(/20 aliases/));
  });

  test("a cycle of fragments is a mistake, not a limit", async () => {
    const { errors } = await server.send("{ ...a } fragment a on Query { ...a }");
    expect(errors).toMatchObject([
      { message: expect.stringMatching(/within itself/), extensions: { code: "BAD_USER_INPUT" } },
    ]);
  });

  test("JSON is measured before it is parsed, and brackets in strings do not count", async () => {
    const send = (value) => server.send("{ __typename }", { value });
    expect((await send(times(500_000, () => 0))).errors).toEqual(refusal(/500000 JSON values/));
    expect((await send(times(100_000, () => ({})))).errors).toEqual(refusal(/100000 objects/));
    expect((await send(JSON.parse("[".repeat(200) + "]".repeat(200)))).errors).toEqual(refusal(/128 deep/));
    expect(await send(['\\"[{'.repeat(200), "\\", "[".repeat(200)])).toEqual({ data: { __typename: "Query" } });
  });

  test("500 facts written in the query, 500 aliases and 30 x 500 nested nodes pass", async () => {
    const fact = (n) =>
      `{ subject: { type: "Person", name: "P${n}" }, relation: "WORKS_AT", object: { type: "Organization", name: "Acme" }, validFrom: "2020" }`;
    const added = await server.send(`mutation { addFacts(input: { $G, facts: [${text(500, fact)}] }) { recordedAt } }`);
    expect(added.errors).toBeUndefined();
    const aliased = await server.send(`{ ${text(500, (n) => `a${n}: entity($G, id: "${n}") { id name type }`)} }`);
    expect(Object.keys(aliased.data)).toHaveLength(500);
    const { data } = await server.send(
      "{ facts($G, first: 30) { nodes { object { facts(first: 500) { nodes { id validFrom subject { name } } } } } } }",
    );
    expect(data.facts.nodes.flatMap(({ object }) => object.facts.nodes)).toHaveLength(15_000);
  });
});

describe("what an answer really takes", () => {
  let server: Awaited<ReturnType<typeof startApp>>;
  beforeAll(async () => {
    const limits = { rows: 300, "answer-values": 2000, "answer-length": 50_000, subscriptions: 2 };
    server = await startApp({ limits });
    const facts = times(20, (n) => works(`P${n}`, "Acme"));
    await server.engine.addFacts({ group: server.group, facts, content: "x".repeat(10_000) });
  });

  test.each([
    ["object { facts { nodes { id } } }", /300 rows/],
    [text(101, (n) => `a${n}: id`), /2000 values/],
    ["episodes { nodes { content } }", /50000 characters/],
  ])("%# is one error and no data", async (fields, message) => {
    const query = (first) => `{ facts($G, first: ${first}) { nodes { ${fields} } } }`;
    expect(await server.send(query(20))).toEqual({ data: null, errors: refusal(message) });
    expect((await server.send(query(2))).data.facts.nodes).toHaveLength(2);
  });

  test("an event is held to the same limits, and so is the number of streams", async () => {
    const query = `subscription { changes($G, after: "2000") { episodes { ${text(6, (n) => `a${n}: content`)} } } }`;
    const streams = [await server.post(query, {}, EVENTS), await server.post(query, {}, EVENTS)];
    const third = await server.post(query, {}, EVENTS);
    expect([third.status, await third.json()]).toEqual([429, { errors: refusal(/2 subscriptions/) }]);
    for (const stream of streams) expect(await firstEvent(stream)).toEqual({ errors: refusal(/50000 characters/) });
    await vi.waitFor(async () => expect((await server.post(query, {}, EVENTS)).status).toBe(200));
  });
});

test("a subscriber who stops reading stops the feed, and then misses nothing", async () => {
  const { url, engine, group, spy } = await startApp();
  for (let n = 0; n < 12; n++) await engine.addEpisode({ group, content: `${n} ${"x".repeat(20_000)}` });
  let [reads, seen] = [0, -1];
  spy.before = async (table) => (reads += Number(table === "episodes"));
  const query = `subscription { changes(group: "${group}", after: "2000") { episodes { ${text(200, (n) => `a${n}: content`)} } } }`;
  const options = { method: "POST", headers: { "content-type": "application/json", ...EVENTS } };
  const [response] = await once(request(`${url}/graphql`, options).end(JSON.stringify({ query })), "response");
  while (reads === 0 || reads > seen) [seen] = [reads, await sleep(300)];
  expect(reads).toBeLessThan(12);
  let received = 0;
  for await (const chunk of response) {
    received += chunk.length;
    if (received > 12 * 200 * 20_000) break;
  }
  expect(reads).toBe(12);
});

test("the rate is limited for each key, and only once there are keys", async () => {
  const keyFile = scratchPath();
  const { post } = await startApp({ gate: new Gate({ keyFile }), limits: { rate: 2 } });
  const ask = (key?) => post("{ __typename }", {}, key && { authorization: `Bearer ${key.secret}` });
  for (let n = 0; n < 3; n++) expect((await ask()).status).toBe(200);
  const [one, other] = [await createKey(keyFile, { role: "reader" }), await createKey(keyFile, { role: "reader" })];
  for (let n = 0; n < 2; n++) expect((await ask(one)).status).toBe(200);
  const refused = await ask(one);
  expect([refused.status, await refused.json()]).toEqual([429, { errors: refusal(/2 requests a minute/) }]);
  expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
  expect((await ask(other)).status).toBe(200);
});

test("the queue is bounded only when there is a model, and a repeat takes no room", async () => {
  const model = { baseUrl: "http://127.0.0.1:9/v1", name: "unused" };
  const queue = { capacity: 3, concurrency: 0 };
  const add = ({ engine, group }, from, count) =>
    engine.ingestion.addEpisodes({
      group,
      episodes: times(count, (n) => ({ key: `k${from + n}`, content: "Hello." })),
    });
  expect(await add(await startApp({ engine: { queue } }), 0, 5)).toHaveLength(5);
  const server = await startApp({ engine: { queue, model } });
  const [first] = await add(server, 0, 3);
  await expect(add(server, 3, 1)).rejects.toMatchObject({
    code: "LIMIT_EXCEEDED",
    message: expect.stringMatching(/holds at most 3/),
  });
  expect(await add(server, 0, 3)).toHaveLength(3);
  await server.engine.retractEpisode({ group: server.group, id: first.id });
  expect(await add(server, 3, 1)).toHaveLength(1);
});
