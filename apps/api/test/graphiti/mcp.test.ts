import { ontologyFromJson } from "@erstwhile/ontology";
import { expect, test } from "vitest";
import { freshGroup } from "../../../../packages/core/test/stores.ts";
import { graphitiServer } from "./server.ts";

const [group, other] = [freshGroup(), freshGroup()];
const { url, as, read, model, engine } = await graphitiServer([group, other]);
const admin = await as("admin");
const { client, call } = await admin.mcp(`/mcp/?group=${group}`);
const sentences = async (more = {}) =>
  (await call("search_memory_facts", { query: "Ada", ...more })).facts
    .map(({ fact }) => /Acme|Globex/.exec(fact)[0])
    .sort();
const triplet = (source: string, edge_name: string, target: string, more = {}) => ({
  source_node_name: source,
  edge_name,
  fact: `${source} ${edge_name} ${target}`,
  target_node_name: target,
  ...more,
});

test("a role is offered the tools that it may call, and the destructive ones say so", async () => {
  const { tools } = await client.listTools();
  expect(tools).toHaveLength(15);
  const destructive = tools.filter(({ annotations }) => annotations.destructiveHint).map(({ name }) => name);
  expect(destructive.sort()).toEqual(["clear_graph", "delete_entity_edge", "delete_episode"]);
  const reader = await (await as("reader", [group])).mcp();
  const offered = (await reader.client.listTools()).tools;
  expect(offered).toEqual(tools.filter(({ annotations }) => annotations.readOnlyHint));
  for (const { name } of tools.filter(({ annotations }) => !annotations.readOnlyHint)) {
    expect((await reader.call(name)).error).toContain("needs the role");
  }
  expect((await reader.call("get_status")).message).toContain(group);
  expect((await reader.call("get_episodes", { group_ids: other })).error).toContain("no access");
});

test("an agent remembers, and recalls on both clocks", async () => {
  const first = {
    name: "a",
    episode_body: "Ada joined Acme in 2019.",
    uuid: "e1",
    reference_time: "2020-01-01T10:00:00",
  };
  expect(await call("add_memory", { ...first, saga: "career", source: "unheard of" })).toMatchObject({ uuid: "e1" });
  await read(group);
  const known_at = new Date((await engine.graph.view({ group })).knownAt).toISOString();
  const second = {
    name: "b",
    episode_body: "Ada joined Globex in 2023.",
    custom_extraction_instructions: "Mind the dates",
  };
  const { uuid } = await call("add_memory", { ...second, saga: "career", update_communities: true });
  await read(group);
  expect(JSON.stringify(model.calls.at(-1).body)).toContain("Mind the dates");

  expect(await sentences()).toEqual(["Globex"]);
  expect(await sentences({ validity: "ALL", edge_types: ["WORKS_AT"] })).toEqual(["Acme", "Globex"]);
  expect(await sentences({ edge_types: ["KNOWS"] })).toEqual([]);
  expect(await sentences({ valid_at_after: "2023" })).toEqual(["Globex"]);
  expect(await sentences({ invalid_at_after: "2023-01-01T00:00:01" })).toEqual([]);
  for (const past of [
    { as_of: "2020" },
    { known_at },
    { valid_at_before: "2019" },
    { invalid_at_before: "2023" },
    { invalid_at_after: "2023" },
  ]) {
    expect(await sentences(past)).toEqual(["Acme"]);
  }

  const result = await client.callTool({ name: "search_nodes", arguments: { query: "Ada", entity_types: ["Person"] } });
  const [ada] = result.structuredContent.result.nodes;
  expect(ada).toEqual({
    uuid: expect.any(String),
    name: "Ada",
    labels: ["Entity", "Person"],
    created_at: expect.stringContaining(known_at.slice(0, 19)),
    summary: expect.stringContaining("Globex"),
    group_id: group,
    attributes: {},
  });
  const { context, episodes } = await call("get_context", {
    query: "Where does Ada work?",
    center_node_uuid: ada.uuid,
  });
  expect(context).toMatch(/<facts>\n- .*Globex.*from 2023.*\[E1\]/);
  expect(episodes.E1).toBe(uuid);

  const page = await call("get_timeline", { name: "ada", max_entries: 1 });
  expect(page).toMatchObject({ node: ada, entries: [{ kind: "fact", episodes: ["e1"] }] });
  const rest = await call("get_timeline", { uuid: ada.uuid, cursor: page.next_cursor });
  expect(rest).toMatchObject({ entries: [{ episodes: [uuid] }], next_cursor: null });
  expect((await call("get_timeline", { name: "Ada", from: "2024" })).entries).toEqual(rest.entries);

  const { nodes, edges } = await call("get_episode_entities", { episode_uuids: ["e1"] });
  expect(nodes.map(({ name }) => name).sort()).toEqual(["Acme", "Ada"]);
  expect(edges).toEqual([await call("get_entity_edge", { uuid: page.entries[0].uuid })]);
  expect((await call("get_episodes")).episodes).toMatchObject([
    { uuid, status: "DONE" },
    { uuid: "e1", source: "text" },
  ]);
  expect(await call("summarize_saga", { saga_name: "career" })).toMatchObject({
    name: "career",
    summary: "Ada changed jobs.",
  });
  expect(await call("build_communities")).toMatchObject({
    community_count: 1,
    edge_count: 2,
    communities: [{ group_id: group }],
  });
  expect((await client.callTool({ name: "get_status" })).structuredContent).toMatchObject({
    status: "ok",
    pending_episodes: 0,
  });
});

test("a triplet finds its entities by name or uuid, and types those that had no type", async () => {
  const add = (...args: Parameters<typeof triplet>) => call("add_triplet", { ...triplet(...args), group_id: other });
  const [bo] = (await add("Bo", "ADMIRES", "Cy")).nodes;
  expect(bo.labels).toEqual(["Entity"]);
  const typed = await add("Bo", "works at", "Acme", { valid_at: "2020" });
  expect(typed.nodes).toMatchObject([
    { uuid: bo.uuid, labels: ["Entity", "Person"] },
    { labels: ["Entity", "Organization"] },
  ]);
  expect(typed.edges).toMatchObject([{ name: "WORKS_AT", valid_at: "2020-01-01T00:00:00+00:00" }]);
  expect((await add("Bo", "ADMIRES", "Acme")).edges).toMatchObject([{ target_node_uuid: typed.nodes[1].uuid }]);

  for (const uuid of ["di-1", "di-2", "di-1", bo.uuid]) {
    expect((await add("Di", "KNOWS", "Ed", { source_node_uuid: uuid })).nodes[0].uuid).toBe(uuid);
  }
  expect((await add("Acme", "KNOWS", "Ed", { source_node_uuid: typed.nodes[1].uuid })).error).toContain(
    "goes from Person",
  );
  const misnamed = (id, type) => engine.addFacts({ group: other, entities: [{ id, type, name: "Bo" }] });
  await expect(misnamed("none", "Person")).rejects.toThrow("no entity");
  await expect(misnamed(bo.uuid, "Place")).rejects.toThrow("is of type Person");
});

test("a closed ontology asks for the type that it cannot infer", async () => {
  const ontology = ontologyFromJson({ entities: { Cat: {} }, relations: { CHASES: {} } });
  const { call } = await (await (await graphitiServer([freshGroup()], { ontology })).as("writer")).mcp();
  expect((await call("add_triplet", triplet("Tom", "CHASES", "Tib"))).error).toContain("source_node_type");
  const types = { source_node_type: "Cat", target_node_type: "Cat" };
  expect((await call("add_triplet", triplet("Tom", "CHASES", "Tib", types))).edges).toHaveLength(1);
});

test("mistakes are refused with their cause, and clear nothing", async () => {
  expect(await client.callTool({ name: "clear_graph", arguments: { group_id: other } })).toMatchObject({
    isError: true,
    structuredContent: { result: { error: expect.stringContaining("group_id") } },
  });
  expect((await call("clear_graph", { group_ids: [] })).error).toContain("group_ids");
  expect((await call("clear_graph", { group_ids: [group, "foreign"] })).error).toContain("no access");
  expect((await call("search_nodes", { query: "a", as_of: "soon" })).error).toContain("not a date");
  expect((await call("get_timeline", { name: "Nobody" })).error).toContain("No entity");
  await expect(call("no_such_tool")).rejects.toThrow("no tool");
  expect((await fetch(`${url}/mcp`, { method: "POST" })).status).toBe(401);
  expect((await fetch(`${url}/mcp`, { headers: admin.headers })).status).toBe(405);
  expect((await fetch(`${url}/mcp`, { method: "POST", headers: admin.headers, body: "[]" })).status).toBe(400);
  expect(await sentences()).toEqual(["Globex"]);
});

test("the three deletes take effect", async () => {
  const [{ uuid }] = (await call("search_memory_facts", { query: "Ada" })).facts;
  await call("delete_entity_edge", { uuid });
  expect(await sentences()).toEqual(["Acme"]);
  await call("delete_episode", { uuid: "e1" });
  expect(await sentences()).toEqual([]);
  await call("clear_graph");
  expect((await call("get_episodes")).episodes).toEqual([]);
  expect((await call("search_nodes", { query: "Bo", group_ids: [group, other] })).nodes[0].name).toBe("Bo");
});
