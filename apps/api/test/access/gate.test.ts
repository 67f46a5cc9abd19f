import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { guardEngine, UNRESTRICTED } from "@erstwhile/core";
import { expect, test, vi } from "vitest";
import { freshGroup, scratchPath } from "../../../../packages/core/test/stores.ts";
import { Gate } from "../../src/access/gate.ts";
import { readKeys } from "../../src/access/key-file.ts";
import { createKey, revokeKey } from "../../src/access/manage-keys.ts";
import { person } from "../graphql/client.ts";
import { codeOf, keyedServer } from "./keyed-server.ts";

const VIEWER = "{ viewer { name role groups } }";
const server = await keyedServer();
const group = freshGroup();
const CHANGES = `subscription { changes(group: "${group}") { kind } }`;

test("the first key closes a running server, and ends the subscriptions that had none", async () => {
  expect(await server.as().ask(VIEWER)).toEqual({ viewer: { name: null, role: "ADMIN", groups: null } });
  const stream = await server.as().subscribe(CHANGES);
  const ada = await server.key("reader", [group], "Ada");
  expect(await ada.ask(VIEWER)).toEqual({ viewer: { name: "Ada", role: "READER", groups: [group] } });
  await expect(stream.text()).rejects.toThrow("terminated");

  const [{ sha256 }] = readKeys(server.keyFile);
  for (const wrong of [undefined, "x", sha256, ada.secret.slice(0, -1), `${ada.secret} x`, "a.b.c"]) {
    const response = await server.as(wrong).post(VIEWER);
    expect([response.status, response.headers.get("www-authenticate")]).toEqual([401, 'Bearer realm="erstwhile"']);
    expect(codeOf(await response.json())).toBe("UNAUTHENTICATED");
  }
});

test("revoking a key ends its subscriptions, and no others", async () => {
  const [gone, kept] = [await server.key("reader"), await server.key("writer")];
  const [cut, open] = [await gone.subscribe(CHANGES), await kept.subscribe(CHANGES)];
  await revokeKey(server.keyFile, gone.secret);
  expect(codeOf(await gone.send(VIEWER))).toBe("UNAUTHENTICATED");
  await expect(cut.text()).rejects.toThrow("terminated");

  await kept.ask(`mutation { addPeople(group: "${group}", input: [{ name: "Ada" }]) { recordedAt } }`);
  let events = "";
  for await (const chunk of open.body.pipeThrough(new TextDecoderStream())) {
    events += chunk;
    if (events.includes("ADD_FACTS")) break;
  }
  expect(events).toContain("ADD_FACTS");
});

test.each([
  [200, "/health", {}],
  [200, "/graphql", { accept: "text/html" }],
  [200, "/graphiql/graphiql.css", {}],
  [401, "/graphql", {}],
  [401, "/graphql?query={groups{id}}", { accept: "text/html", "apollo-require-preflight": "1" }],
  [401, "/graphql/analytics", {}],
  [401, "/metrics", { accept: "text/html" }],
  [200, "/health", { host: "graph.example", origin: "https://graph.example" }],
  [403, "/health", { host: "graph.example", origin: "https://other.example" }],
])("once there is a key, a request without one gets %i from %s with %j", async (status, url, headers) => {
  await server.key("reader");
  expect((await server.app.inject({ url, headers })).statusCode).toBe(status);
});

test("a decision bears the name of the key that made it, whatever name is sent", async () => {
  const { engine } = server;
  const [bo, group] = [await server.key("reviewer", undefined, "Bo"), freshGroup()];
  await engine.addFacts({ group, entities: ["Ada", "Cy", "Di", "Eve"].map((name) => person(name)) });
  const ids = (await bo.ask(`{ people(group: "${group}") { nodes { id } } }`)).people.nodes.map(({ id }) => id);
  const merge = `mutation($ids: [ID!]!) { mergeEntities(group: "${group}", ids: $ids) { review { by } } }`;
  expect(await bo.ask(merge, { ids: ids.slice(2) })).toEqual({ mergeEntities: { review: { by: "Bo" } } });

  const forger = guardEngine(engine, { ...UNRESTRICTED, name: "Mal" });
  const { decision: id } = await forger.identity.merge({ group, ids: ids.slice(0, 2), by: "Bo" });
  expect((await bo.ask(`{ decision(group: "${group}", id: "${id}") { review { by } } }`)).decision.review.by).toBe(
    "Mal",
  );
});

test("a caller gets no member that lacks a rule, and cannot read through another group's view", async () => {
  const guarded = guardEngine(Object.assign(server.engine, { added() {} }), {
    ...UNRESTRICTED,
    groups: new Set(["a"]),
  });
  expect([guarded.added, guarded.close, guarded.graph.each]).toEqual([undefined, undefined, undefined]);
  const views = [await guarded.graph.view({ group: "a" }), await server.engine.graph.view({ group })];
  expect(() => guarded.graph.facts(views.map((view) => ({ view })))).toThrow(/no access/);
  expect(() => guarded.search.search({ views, query: "Ada" })).toThrow(/no access/);
});

test("keys made at once are all kept, and every process that shares the file sees them", async () => {
  const keyFile = scratchPath();
  const gates = [new Gate({ keyFile }), new Gate({ keyFile })];
  const made = await Promise.all([1, 2, 3, 4].map(() => createKey(keyFile, { role: "reader" })));
  for (const gate of gates) {
    for (const { key, secret } of made) expect((await gate.admit(`bearer ${secret}`)).principal.id).toBe(key.id);
  }
});

test("a file of keys that is damaged or deleted admits nobody, until it is put back", async () => {
  const ada = await server.key("admin");
  const good = readFileSync(server.keyFile);
  const quiet = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  writeFileSync(server.keyFile, good.subarray(0, 40));
  expect([codeOf(await ada.send(VIEWER)), codeOf(await server.as().send(VIEWER))]).toEqual([
    "UNAVAILABLE",
    "UNAUTHENTICATED",
  ]);
  quiet.mockRestore();
  expect(() => new Gate({ keyFile: server.keyFile })).toThrow(/damaged/);
  await expect(createKey(server.keyFile, { role: "admin" })).rejects.toThrow(/damaged/);

  rmSync(server.keyFile);
  for (const client of [ada, server.as()]) expect(codeOf(await client.send(VIEWER))).toBe("UNAUTHENTICATED");
  writeFileSync(server.keyFile, good);
  expect((await ada.ask(VIEWER)).viewer.role).toBe("ADMIN");
});
