import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { buildSchema } from "graphql";
import { describe, expect, test } from "vitest";
import { runCli, scratchFolder, serve } from "./cli-process.ts";

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(cwd, name), typeof content === "string" ? content : JSON.stringify(content));
  }
  return cwd;
}

function expectMistake(result, message) {
  expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
}

const ships = { entities: { Ship: {}, Port: {} }, relations: { DOCKED_AT: { from: ["Ship"], to: ["Port"] } } };

describe("schema", () => {
  test("prints the default ontology's schema and nothing else", async () => {
    const { status, stdout, stderr } = await runCli(["schema"]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(buildSchema(stdout).getType("Person")).toBeDefined();
  });

  test("reads an ontology by a relative path", async () => {
    const { stdout } = await runCli(["schema", "--ontology", "o.json"], { cwd: folderWith({ "o.json": ships }) });
    expect(stdout).toContain("type Ship implements");
    expect(stdout).not.toContain("type Person ");
  });
});

describe("mistakes", () => {
  const files = {
    "typo.json": { ...ships, relations: { DOCKED_AT: { from: ["Shop"], to: ["Port"] } } },
    "a-file": "",
  };

  test.each([
    ["serve --prot 1", /unknown option '--prot'[\s\S]*--port/],
    ["serve --port 70000", /0 to 65535/],
    ["serve --host 0.0.0.0", /loopback only/],
    ["serve --store postgres", /takes sqlite, or a URL/],
    ["serve --embedder bogus", /choices are local, openai, none/],
    ["serve --data ", /Give a path/],
    ["serve --ontology missing.json", /missing\.json/],
    ["serve --ontology typo.json", /DOCKED_AT[\s\S]*Shop/],
    ["serve --data a-file/data", /a-file.data as the data folder.*--data/],
    ["sevre", /Did you mean serve/],
  ])("%s", async (line, message) => {
    const cwd = folderWith(files);
    expectMistake(await runCli(line.split(" "), { cwd }), message);
    expect(readdirSync(cwd).sort()).toEqual(Object.keys(files).sort());
  });

  test("a port in use", async () => {
    const other = createServer().listen(0, "127.0.0.1");
    await once(other, "listening");
    const { port } = other.address();
    const result = await runCli(["serve", "--port", `${port}`]);
    other.close();
    expectMistake(result, new RegExp(`Port ${port} is in use`));
  });
});

describe("serve", () => {
  test.each(["SIGTERM", "SIGINT", "SIGKILL"])("keeps in .erstwhile what it acknowledged before %s", async (signal) => {
    const cwd = folderWith({ "o.json": ships });
    const first = await serve(["--ontology", "o.json"], { cwd });
    await first.query('mutation { addFacts(input: { entities: [{ type: "Ship", name: "Tern" }] }) { recordedAt } }');
    expect((await first.stop(signal)).status).toBe(signal === "SIGKILL" ? null : 0);

    const second = await serve(["--ontology", "o.json", "--data", join(cwd, ".erstwhile")], { cwd });
    expect(await second.query('{ ships { nodes { name } } demo: entities(group: "demo") { totalCount } }')).toEqual({
      ships: { nodes: [{ name: "Tern" }] },
      demo: { totalCount: 0 },
    });
  });

  test("starts with an ontology of 200 entity types and 200 relations", async () => {
    const schema = { type: "object", properties: { label: { type: "string" }, size: { type: "integer" } } };
    const each = (entry) => Object.fromEntries(Array.from({ length: 200 }, (_, index) => entry(index)));
    const ontology = {
      entities: each((n) => [`Kind${n}`, { schema }]),
      relations: each((n) => [`LINK${n}`, { schema, from: [`Kind${n}`], to: [`Kind${(n + 1) % 200}`] }]),
    };
    const server = await serve(["--ontology", "o.json"], { cwd: folderWith({ "o.json": ontology }) });
    await server.query(`mutation { addFacts(input: { facts: [{
      subject: { type: "Kind199", name: "a" }, relation: "LINK199", object: { type: "Kind0", name: "b" }
    }] }) { recordedAt } }`);
    expect(await server.query("{ facts { nodes { object { __typename } } } }")).toEqual({
      facts: { nodes: [{ object: { __typename: "Kind0" } }] },
    });
  });
});
