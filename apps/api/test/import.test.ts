import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { freshGroup, storeFlags } from "../../../packages/core/test/stores.ts";
import { keyedServer } from "./access/keyed-server.ts";
import { runCli, scratchFolder, serve } from "./cli-process.ts";

const ONTOLOGY = { entities: { Person: {}, Ship: {} }, relations: { SAILS: { from: ["Person"], to: ["Ship"] } } };

test("the command imports beside a running server, which reads and finds the rows", async () => {
  const [cwd, group] = [scratchFolder(), freshGroup()];
  writeFileSync(join(cwd, "ships.json"), JSON.stringify(ONTOLOGY));
  writeFileSync(join(cwd, "crew.csv"), "Sailor;Ship;Start\nAda;Petrel;2019\nBo;Skua;soon\n");
  const own = [...storeFlags, "--ontology", "ships.json"];
  const server = await serve(own, { cwd });
  const ask = () =>
    server.query(
      `query ($group: ID!) { facts(group: $group) { totalCount } search(group: $group, query: "petrel") { facts { fact { sentence } } } }`,
      { group },
    );
  expect((await ask()).facts.totalCount).toBe(0);

  const mapping = ["--map", "subject=sailor", "--map", "object=ship", "--set", "relation=sails"];
  const run = await runCli(["import", "crew.csv", "--group", group, ...mapping, ...own], { cwd });
  expect(run).toMatchObject({ status: 2, stdout: "crew.csv: 1 fact added, 0 already there, 1 rejected.\n" });
  expect(run.stderr).toContain('crew.csv:3: Start: "soon" is not a date');
  expect(readFileSync(join(cwd, "crew.rejects.csv"), "utf8")).toMatch(/Sailor,Ship,Start\r\n3,.*,Bo,Skua,soon\r\n$/);
  expect(await ask()).toEqual({
    facts: { totalCount: 1 },
    search: { facts: [{ fact: { sentence: "Ada sails Petrel" } }] },
  });
  await server.stop();

  const unnamed = await runCli(["import", "crew.csv", "--group", group, ...storeFlags], { cwd });
  expect(unnamed).toMatchObject({ status: 1, stderr: expect.stringMatching(/Add --ontology .*ships\.json/) });
  await runCli(["export", "--group", group, "--as-of", "2020", "-o", "crew.graphml", ...own], { cwd });
  expect(readFileSync(join(cwd, "crew.graphml"), "utf8").match(/<edge /g)).toHaveLength(1);
}, 120_000);

test("uploads and downloads keep to a key's role and groups", async () => {
  const { url, key } = await keyedServer();
  const group = freshGroup();
  const [writer, reader, stranger] = [
    await key("writer", [group]),
    await key("reader", [group]),
    await key("admin", ["other"]),
  ];
  const headersOf = ({ secret }) => ({ authorization: `Bearer ${secret}` });
  const address = `${url}/files/import?group=${group}&file=people.csv`;
  const upload = (who, body) => fetch(address, { method: "POST", headers: headersOf(who), body });
  const download = (who) =>
    fetch(`${url}/files/export?group=${group}&format=csv&table=entities`, { headers: headersOf(who) });

  const people = "type,name\nPerson,Ada\nPerson,\n";
  for (const who of [reader, stranger]) expect((await upload(who, people)).status).toBe(403);
  const unclear = await upload(writer, "who,name\nPerson,Ada");
  expect(unclear.status).toBe(400);
  expect((await unclear.json()).errors[0].extensions).toMatchObject({ option: "map", columns: ["who", "name"] });
  const reports = (await (await upload(writer, people)).text()).trim().split("\n");
  expect(JSON.parse(reports.at(-1))).toMatchObject({ done: true, added: 1, rejected: 1 });

  expect((await download(stranger)).status).toBe(403);
  const saved = await download(reader);
  expect(saved.headers.get("content-disposition")).toBe(`attachment; filename="${group}-entities.csv"`);
  expect(await saved.text()).toContain(",Person,Ada,");

  const large = request(address, { method: "POST", headers: { ...headersOf(writer), "content-length": 2 ** 30 } });
  large.write("type,name\n");
  const answer = await new Promise((resolve) => large.on("response", resolve));
  expect(JSON.parse(Buffer.concat(await answer.toArray())).errors[0].extensions.code).toBe("LIMIT_EXCEEDED");
  large.destroy();
});
