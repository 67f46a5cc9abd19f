import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, test } from "vitest";
import { freshGroup, storeFlags } from "../../../../packages/core/test/stores.ts";
import { readGroups } from "../../src/cli/read-groups.ts";
import { CLI, runCli, scratchFolder, serve } from "../cli-process.ts";
import { connect } from "./server.ts";

const [folder, group] = [scratchFolder(), freshGroup()];
const ontology = join(folder, "noisy.mjs");
writeFileSync(
  ontology,
  `console.log("Loading"); export default { open: true, entities: { Person: {} }, relations: {} };`,
);
const flags = ["--data", join(folder, "data"), "--ontology", ontology, ...storeFlags];
const knows = (target: string) => ({
  source_node_name: "Ada",
  edge_name: "KNOWS",
  fact: `Ada knows\u001b\n${target}`,
  target_node_name: target,
  valid_at: "2020",
});

test("over stdio an agent needs no server, and shares its memory with one that starts", async () => {
  const args = [CLI, "mcp", "--group", group, "--role", "writer", "--embedder", "none", ...flags];
  const { client, call } = await connect(
    new StdioClientTransport({ command: process.execPath, args, stderr: "ignore" }),
  );
  expect((await call("add_triplet", knows("Bo"))).edges).toHaveLength(1);
  expect((await call("add_memory", { name: "note", episode_body: "Ada likes tea." })).message).toContain(
    "language model",
  );
  expect((await call("get_context", { query: "tea" })).context).toContain("Ada likes tea.");
  expect((await call("clear_graph")).error).toContain("needs the role admin");

  const server = await serve(flags);
  const [ada, cy] = ["Ada", "Cy"].map((name) => `{ type: "Entity", name: "${name}" }`);
  await server.query(
    `mutation { addFacts(input: { group: "${group}", facts: [{ subject: ${ada}, relation: "KNOWS", object: ${cy} }] }) { recordedAt } }`,
  );
  expect((await call("search_memory_facts", { query: "Ada" })).facts).toHaveLength(2);
  await client.close();

  // The input ends at once, and the call is still answered.
  const input = `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "add_triplet", arguments: knows("Di") } })}\n`;
  const { status, stdout, stderr } = await runCli(["mcp", "--group", group, ...flags], { input });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "Loading\n" });
  expect(JSON.parse(stdout).result.structuredContent.result.edges).toHaveLength(1);
  expect((await server.query(`{ facts(group: "${group}") { totalCount } }`)).facts.totalCount).toBe(3);
  await server.stop();
}, 120_000);

test("search and status read the same data", async () => {
  writeFileSync(ontology, "export default { open: true, entities: { Person: {} }, relations: {} };");
  const [found, status] = await Promise.all([
    runCli(["search", "Bo", "--as-of", "2021", "--group", group, ...flags]),
    runCli(["status", "--json", "--group", group, ...flags]),
  ]);
  expect(found.stdout).toBe("Ada knows Bo (from 2020-01-01)\n");
  expect(JSON.parse(status.stdout).groups).toMatchObject([
    { group, entities: 4, facts: 3, episodes: 4, episodesAwaitingModel: 1 },
  ]);
}, 120_000);

test("a mistyped folder or group is refused", async () => {
  const read = (more) => readGroups({ store: "sqlite", data: folder, ...more }, {}, async () => {});
  await expect(read({ data: join(folder, "mistyped") })).rejects.toThrow("no data folder");
  await expect(read({ group: ["mistyped"] })).rejects.toThrow('no group "mistyped"');
});
