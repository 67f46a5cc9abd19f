import { expect, test } from "vitest";
import { freshGroup } from "../../../packages/core/test/stores.ts";
import { serve } from "./cli-process.ts";

const ADD = "mutation($input: AddFactsInput!) { addFacts(input: $input) { recordedAt } }";
const READ = `query($group: ID!) {
  entities(group: $group) { nodes { name } }
  facts(group: $group) { totalCount }
  episodes(group: $group) { totalCount }
}`;

test("two servers that write the same names at once make each entity and fact once", async () => {
  const flags = ["--store", process.env.NEO4J_URI];
  const servers = await Promise.all([serve(flags), serve(flags)]);
  const group = freshGroup();
  const names = Array.from({ length: 10 }, (_, n) => `Person ${n}`);
  const object = { type: "Organization", name: "Acme" };
  const tell = async (server, name) => {
    const facts = [{ subject: { type: "Person", name }, relation: "WORKS_AT", object, validFrom: "2020" }];
    return (await server.query(ADD, { input: { group, facts } })).addFacts.recordedAt;
  };
  // Each reads first, so that anything it might keep has the chance to go stale.
  for (const server of servers) expect((await server.query(READ, { group })).facts.totalCount).toBe(0);
  const times = await Promise.all(names.flatMap((name) => servers.map((server) => tell(server, name))));

  expect(new Set(times).size).toBe(20);
  for (const server of servers) {
    const { entities, facts, episodes } = await server.query(READ, { group });
    expect(entities.nodes.map((entity) => entity.name)).toEqual(["Acme", ...names]);
    expect([facts.totalCount, episodes.totalCount]).toEqual([10, 20]);
  }
});
