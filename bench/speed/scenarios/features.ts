// The features that a running server offers, for the `wide` scenario. A hub grows with its group.
import { type Dataset, groupOf, pick, statementsOf } from "../data/data.ts";
import { firm, person } from "../data/generated.ts";
import { messageOf } from "../data/messages.ts";
import type { Job } from "../report/results.ts";
import type { Erstwhile } from "../sides/erstwhile.ts";
import { send } from "../sides/http.ts";
import type { Time } from "./wide.ts";

type Page = { nodes: { id: string }[] };

const [READ_TURNS, WRITE_TURNS] = [21, 5];
const CHANGES = "{ nodes { kind entry { fact { sentence } } } }";

export async function timeReads(ours: Erstwhile, dataset: Dataset, time: Time): Promise<void> {
  const { server } = ours;
  const group = groupOf(dataset);
  const words = (turn: number): string => pick(dataset, turn).statement.query;
  const [hub, other, leaf] = await Promise.all([firm(0), firm(1), person(9)].map((one) => ours.idOf(group, one)));
  const [g, found] = [`group: "${group}"`, "{ facts { fact { sentence } } }"];
  const read = (name: string, job: Job, fields: string): Promise<void> =>
    time(
      `GraphQL: ${name}`,
      job,
      (turn) => server.ask(`{ ${fields.replace("$words", `"${words(turn)}"`)} }`),
      READ_TURNS,
    );

  await time("GraphQL: first search", "linear", () => server.ask(`{ search(${g}, query: "engineer") ${found} }`));
  await read("search", "linear", `search(${g}, query: $words) ${found}`);
  await read("context", "linear", `context(${g}, query: $words) { text }`);
  await read("status", "fixed", `status(${g}) { pendingEpisodes pendingEmbeddings }`);
  await read("a page of entities", "fixed", `entities(${g}, first: 20) { nodes { name summary } }`);
  await read("a page of facts", "fixed", `facts(${g}, first: 20) { nodes { sentence } }`);
  await read(
    "a hub's timeline",
    "fixed",
    `timeline(${g}, entity: "${hub}", first: 20) { nodes { fact { sentence } } }`,
  );
  await read("a hub's neighborhood", "fixed", `neighborhood(${g}, entity: "${hub}", first: 10) { facts { id } }`);
  await read("a hub's counts", "linear", `entity(${g}, id: "${hub}") { relationCounts { count countAtAnyTime } }`);
  await read("the group's counts", "linear", `groupCounts(${g}) { types { count } relations { count } }`);
  await read("histogram", "linear", `factHistogram(${g}) { from started valid }`);
  await read("paths, hub to hub", "linear", `paths(${g}, from: "${hub}", to: "${other}") { paths { facts { id } } }`);
  await read("paths, leaf to hub", "linear", `paths(${g}, from: "${leaf}", to: "${hub}") { paths { facts { id } } }`);
  await read("a year's changes", "linear", `changes(${g}, from: {asOf: "2018"}, to: {asOf: "2019"}) ${CHANGES}`);
  await read("the review queue", "fixed", `reviewQueue(${g}, first: 5) { nodes { id rule priority } }`);

  const tool = (name: string, job: Job, input: (turn: number) => object): Promise<void> =>
    time(`MCP: ${name}`, job, (turn) => callTool(server.url, group, name, input(turn)), READ_TURNS);
  for (const name of ["search_memory_facts", "search_nodes", "get_context"]) {
    await tool(name, "linear", (turn) => ({ query: words(turn) }));
  }
  await tool("get_episodes", "fixed", () => ({ max_episodes: 1 }));
  const rest = `${server.url}/graphiti`;
  await time(
    "REST: search",
    "linear",
    (turn) => send(`${rest}/search`, { query: words(turn), group_ids: [group] }),
    READ_TURNS,
  );
  await time("REST: last episode", "fixed", () => send(`${rest}/episodes/${group}?last_n=1`), READ_TURNS);
}

/** It ends by erasing the group. */
export async function timeWrites(ours: Erstwhile, dataset: Dataset, time: Time): Promise<void> {
  const group = groupOf(dataset);
  const g = `group: "${group}"`;
  const change = async (field: string): Promise<{ id: string }> =>
    (await ours.server.ask<{ id: string }>(`mutation { ${field} }`)).value;
  const ids = async (field: string): Promise<string[]> =>
    (await ours.server.ask<Page>(`{ ${field} { nodes { id } } }`)).value.nodes.map(({ id }) => id);
  // Embedding what one feature wrote must not slow the next.
  const write: Time = async (...args) => {
    await ours.settle(group);
    await time(...args);
  };

  const added = (turn: number): Promise<number> => {
    const from = dataset.size + turn * 10;
    return ours.write({ group, from, statements: [...statementsOf(dataset, from, 10)] });
  };
  await write("GraphQL: add ten facts", "fixed", added, WRITE_TURNS);
  await write(
    "GraphQL: a text episode",
    "fixed",
    (turn) => ours.tell(group, [messageOf(turn, dataset.size)]),
    WRITE_TURNS,
  );
  const triplet = (turn: number): object => ({
    source_node_name: person(turn + 2).name,
    edge_name: "BUYS_FROM",
    fact: "A new customer",
    target_node_name: firm(0).name,
  });
  await write(
    "MCP: add_triplet",
    "fixed",
    (turn) => callTool(ours.server.url, group, "add_triplet", triplet(turn)),
    WRITE_TURNS,
  );

  // Each is about another person's home, so that no verdict settles a later one.
  const { value: applied } = await ours.server.ask<{
    nodes: { id: string; loser: { fact: { relation: string } | null } }[];
  }>(
    `{ decisions(${g}, where: {kind: INVALIDATION, status: APPLIED}, first: 100) { nodes { id loser { fact { relation } } } } }`,
  );
  const decisions = applied.nodes.filter(({ loser }) => loser.fact?.relation === "LIVES_IN").map(({ id }) => id);
  const decided = (turn: number): string => `${g}, id: "${decisions[turn]}"`;
  await write(
    "GraphQL: a verdict",
    "fixed",
    (turn) => change(`reviewDecision(${decided(turn)}, verdict: REJECT) { id }`),
    3,
  );
  await write("GraphQL: undo a verdict", "fixed", (turn) => change(`undoDecision(${decided(turn)}) { id }`), 3);

  await write("GraphQL: build communities", "linear", () => change(`buildCommunities(${g}) { recordedAt }`));
  await write("GraphQL: list communities", "fixed", () => ids(`communities(${g}, first: 3)`), READ_TURNS);

  const hubs = await Promise.all([firm(0), firm(1)].map((one) => ours.idOf(group, one)));
  let merge = "";
  await write("GraphQL: merge two hubs", "linear", async () => {
    merge = (await change(`mergeEntities(${g}, ids: ${JSON.stringify(hubs)}) { id }`)).id;
  });
  await write("GraphQL: undo that merge", "linear", () => change(`undoDecision(${g}, id: "${merge}") { id }`));

  const erase = (what: string, id = ""): Promise<unknown> =>
    change(`erase${what}(${g}${id && `, id: "${id}"`}) { recordedAt }`);
  const [episode] = await ids(`episodes(${g}, where: {source: [MESSAGE]}, first: 1)`);
  await write("GraphQL: erase an episode", "fixed", () => erase("Episode", episode));
  const leaf = await ours.idOf(group, person(dataset.size / 10 - 1));
  await write("GraphQL: erase a person", "fixed", () => erase("Entity", leaf));
  await write("GraphQL: erase a hub", "linear", () => erase("Entity", hubs[0]));
  await write("GraphQL: erase the group", "linear", () => erase("Group"));
}

async function callTool(url: string, group: string, name: string, input: object): Promise<void> {
  const message = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: input } };
  const { text } = await send(`${url}/mcp?group=${group}`, message, { accept: "application/json, text/event-stream" });
  const { result } = JSON.parse(text);
  if (!result || result.isError || result.structuredContent?.result?.error) throw new Error(text.slice(0, 300));
}
