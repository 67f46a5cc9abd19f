import { expect, test } from "vitest";
import { freshGroup } from "../../../../packages/core/test/stores.ts";
import { graphitiServer } from "./server.ts";

const [group, other, long] = [freshGroup(), freshGroup(), freshGroup().padEnd(200, "é/")];
const { url, as, read, engine } = await graphitiServer([group, other, long], { limits: { "answer-length": 50_000 } });
const { rest } = await as("admin");
const said = (content: string, more = {}) => ({ content, role_type: "user", role: "Ada", ...more });
const search = async (more = {}) =>
  (await rest("POST", "/search", { query: "Ada joined", group_ids: [group], ...more })).body.facts;
const messages = [
  said("Ada joined Acme in 2019.", { uuid: "m1", timestamp: "2020-01-02 03:04:05.678901", name: "first" }),
  said(" "),
  said("Ada joined Globex in 2023.", { uuid: "m2", timestamp: "2024-01-01T01:00:00+01:00", role: null }),
  said("Happy new millennium.", { timestamp: "3000-01-01T00:00:00Z" }),
];

test("the health check alone needs no key", async () => {
  expect(await (await fetch(`${url}/graphiti/healthcheck`)).json()).toEqual({ status: "healthy" });
  expect((await fetch(`${url}/graphiti/episodes/${group}?last_n=1`)).status).toBe(401);
});

test("messages become episodes and facts in Graphiti's shapes, and a uuid makes a repeat harmless", async () => {
  const node = { uuid: "ada", group_id: group, name: "Ada", summary: "A customer" };
  expect(await rest("POST", "/entity-node", { ...node, entity_type: "Person" })).toEqual({
    status: 201,
    body: {
      ...node,
      labels: [],
      attributes: {},
      name_embedding: null,
      created_at: expect.stringMatching(/^20.*\+00:00$/),
    },
  });
  const accepted = { status: 202, body: { message: expect.any(String), success: true } };
  expect(await rest("POST", "/messages", { group_id: group, messages })).toEqual(accepted);
  expect(await rest("POST", "/messages", { group_id: group, messages: messages.slice(0, 3) })).toEqual(accepted);
  expect(await rest("POST", "/messages", { group_id: group, messages: [] })).toEqual(accepted);
  expect((await rest("POST", "/messages", { group_id: group, messages: [said("No.", { uuid: "m1" })] })).status).toBe(
    409,
  );
  await read(group);

  const [current, ...more] = await search();
  expect(more).toEqual([]);
  expect(current).toEqual({
    uuid: expect.any(String),
    name: "WORKS_AT",
    fact: expect.stringContaining("Globex"),
    valid_at: "2023-01-01T00:00:00+00:00",
    invalid_at: null,
    created_at: expect.any(String),
    expired_at: null,
    source_node_uuid: "ada",
    target_node_uuid: expect.any(String),
    episodes: ["m2"],
  });
  expect(await rest("GET", `/entity-edge/${current.uuid}`)).toEqual({ status: 200, body: current });
  expect(await search({ group_ids: null })).toEqual([current]);
  const asked = { group_id: group, center_node_uuid: "ada", messages: [said("Where do I work?")] };
  expect((await rest("POST", "/get-memory", asked)).body).toEqual({ facts: [current] });
  const [past] = await search({ validity: "ENDED" });
  expect(past).toMatchObject({ invalid_at: current.valid_at, expired_at: expect.any(String) });
  expect(await search({ as_of: "2020" })).toEqual([{ ...past, expired_at: null }]);
  for (const none of [{ known_at: "2020" }, { query: " " }, { group_ids: [] }]) expect(await search(none)).toEqual([]);

  expect((await rest("GET", `/episodes/${group}?last_n=5`)).body).toEqual([
    {
      uuid: "m1",
      name: "first",
      group_id: group,
      labels: [],
      created_at: expect.any(String),
      source: "message",
      source_description: "",
      content: "Ada(user): Ada joined Acme in 2019.",
      valid_at: "2020-01-02T03:04:05.678+00:00",
      entity_edges: [past.uuid],
      episode_metadata: null,
    },
    expect.objectContaining({ uuid: "m2", content: "(user): Ada joined Globex in 2023." }),
  ]);
  expect((await rest("GET", `/episodes/${group}?last_n=1`)).body).toMatchObject([{ uuid: "m2" }]);
});

test("an entity node is overwritten by its uuid, and another uuid is another entity", async () => {
  for (const [uuid, name, summary] of [
    ["n1", "Bo", "One"],
    ["n1", "Bodil", "Two"],
    ["n2", "Bodil", ""],
  ]) {
    expect((await rest("POST", "/entity-node", { uuid, group_id: other, name, summary })).status).toBe(201);
  }
  const view = await engine.graph.view({ group: other });
  const [{ nodes }] = await engine.graph.entities([{ view }]);
  expect(nodes.map(({ name }) => name)).toEqual(["Bodil", "Bodil"]);
  expect(await engine.graph.attributes(nodes.map((entity) => ({ view, entity })))).toEqual([{ summary: "Two" }, {}]);
});

test("bad input is answered as FastAPI would, and limits hold", async () => {
  expect(
    await rest("POST", "/messages", { group_id: group, messages: [said("Hi", { role_type: "robot" })] }),
  ).toMatchObject({
    status: 422,
    body: { detail: [{ loc: ["body", "messages", 0, "role_type"], msg: expect.any(String) }] },
  });
  for (const body of ["{", "[]", undefined, { query: "a", max_facts: 501 }, { query: "a", as_of: "soon" }]) {
    expect(await rest("POST", "/search", body)).toMatchObject({ status: 422, body: { detail: [expect.any(Object)] } });
  }
  expect((await rest("GET", `/episodes/${group}`)).status).toBe(422);
  for (const path of ["/entity-edge/none", "/episode/none", `/episode/${"x".repeat(5000)}`]) {
    expect(await rest("DELETE", path)).toEqual({ status: 404, body: { detail: expect.stringContaining("uuid") } });
  }
  expect((await rest("POST", "/messages", { group_id: group, messages: Array(501).fill(said("Hi")) })).status).toBe(
    413,
  );
  await rest("POST", "/messages", { group_id: long, messages: [said("word ".repeat(10_001))] });
  const tooLong = await rest("GET", `/episodes/${encodeURIComponent(long)}?last_n=1`);
  expect(tooLong).toEqual({ status: 413, body: { detail: expect.stringContaining("answer-length") } });
  await read(long);
});

test("a key finds nothing outside its groups, and does nothing above its role", async () => {
  const [{ uuid }] = await search();
  const [stranger, reader, writer] = [await as("admin", [long]), await as("reader"), await as("writer")];
  expect((await stranger.rest("GET", `/entity-edge/${uuid}`)).status).toBe(404);
  expect((await stranger.rest("DELETE", "/episode/m1")).status).toBe(404);
  expect((await stranger.rest("POST", "/search", { query: "Ada" })).body).toEqual({ facts: [] });
  const refused = [
    stranger.rest("GET", `/entity-edge/${uuid}?group_id=${group}`),
    stranger.rest("POST", "/search", { query: "Ada", group_ids: [long, group] }),
    stranger.rest("DELETE", `/group/${group}`),
    reader.rest("DELETE", `/entity-edge/${uuid}`),
    reader.rest("POST", "/messages", { group_id: group, messages }),
    writer.rest("POST", "/entity-node", { uuid: "ada", group_id: group, name: "Eve" }),
    writer.rest("DELETE", "/episode/m1"),
    writer.rest("POST", "/clear"),
  ];
  expect((await Promise.all(refused)).map(({ status }) => status)).toEqual(refused.map(() => 403));
  expect((await stranger.rest("POST", "/clear")).status).toBe(200);
  expect((await rest("GET", `/episodes/${encodeURIComponent(long)}?last_n=1`)).body).toEqual([]);
  expect(await search()).toHaveLength(1);
});

test("deleting an episode erases it, deleting a fact retracts it, and a uuid in two groups deletes nothing", async () => {
  await rest("POST", "/messages", { group_id: other, messages: [said("Hello.", { uuid: "m2" })] });
  await read(other);
  expect((await rest("DELETE", "/episode/m2")).status).toBe(409);
  const before = new Date((await engine.graph.view({ group })).knownAt).toISOString();
  expect(await rest("DELETE", `/episode/m2?group_id=${group}`)).toMatchObject({ status: 200, body: { success: true } });
  const facts = await search({ known_at: before, validity: "ALL" });
  expect(facts).toMatchObject([{ fact: expect.stringContaining("Acme"), invalid_at: null }]);

  expect((await rest("DELETE", `/entity-edge/${facts[0].uuid}`)).status).toBe(200);
  expect((await rest("GET", `/entity-edge/${facts[0].uuid}`)).status).toBe(404);
  expect(await search({ validity: "ALL" })).toEqual([]);
  expect(await search({ known_at: before })).toHaveLength(1);

  expect((await rest("DELETE", `/group/${group}`)).status).toBe(200);
  expect(await search({ known_at: before })).toEqual([]);
  expect((await rest("GET", `/episodes/${other}?last_n=5`)).body).toHaveLength(1);
});
