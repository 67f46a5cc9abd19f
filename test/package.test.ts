import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { answer, startScriptedModel } from "../packages/core/test/scripted-model.ts";
import { root } from "../scripts/setup/root.mjs";
import { commitTo, erstwhile, INSTALL, install, run, serve, start } from "./installed.ts";

const scratch = mkdtempSync(join(tmpdir(), "erstwhile-"));
const folders = { tarball: join(scratch, "tarball"), git: join(scratch, "git") };
// Below the install and with a node_modules of their own, so that their dependencies cannot stand in for ours.
const examples = join(folders.tarball, "examples");
let packed: { filename: string; files: { path: string }[] };
let fromGit: Promise<void>;

beforeAll(async () => {
  [packed] = JSON.parse(await run(root, "npm", ["pack", "--json", "--pack-destination", scratch]));
  // The slower install goes on while the tarball's tests run. It lacks the local embedder, as it may for a user.
  fromGit = commitTo(join(scratch, "repository")).then((url) => install(folders.git, "--omit=optional", url));
  fromGit.catch(() => {});
  await install(folders.tarball, join(scratch, packed.filename));
});

afterAll(async () => {
  await fromGit?.catch(() => {});
  rmSync(scratch, { recursive: true, force: true });
});

test("the tarball holds only what is built", () => {
  const others = packed.files.map(({ path }) => path).filter((path) => !path.startsWith("dist/"));
  expect(others.sort()).toEqual(["LICENSE", "README.md", "package.json"]);
});

test("the local embedder's process starts, loads its runtime and asks for the model", async () => {
  const asked = [];
  const hub = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(404).end();
  });
  await once(hub.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void hub.close());
  const env = { ERSTWHILE_EMBEDDER: "local", HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}/` };
  await expect(erstwhile(folders.tarball, ["doctor", "--embedder-cache", "models"], env)).rejects.toThrow(
    /ok +store.*FAIL +embedder/s,
  );
  expect(asked).toContainEqual(expect.stringContaining("all-MiniLM-L6-v2"));
});

describe("the examples", () => {
  const script = (name: string, args: string[] = [], options = {}) =>
    run(examples, "npm", ["run", "--silent", name, "--", ...args], options);

  beforeAll(async () => {
    const filter = (path: string) => !/node_modules|\.erstwhile|memory\.db/.test(path.slice(root.length));
    cpSync(join(root, "examples"), examples, { recursive: true, filter });
    await run(examples, "npm", INSTALL);
  });

  test("an agent recalls in one chat what it was told in another", async () => {
    const said = "I moved to Oslo in May 2021.";
    const fact = { quote: said, subject: "Person:Ines", relation: "LIVES_IN", object: "Place:Oslo", from: "2021-05" };
    const model = await startScriptedModel(({ text, system }) => {
      if (text) return answer(text.includes(said) ? [fact] : []);
      return /<facts>\n(.*)/.exec(system)?.[1] ?? "I know nothing yet.";
    });
    onTestFinished(() => model.close());
    const env = { OPENAI_BASE_URL: model.baseUrl, OPENAI_API_KEY: "none" };
    expect(await script("agent", ["Ines"], { env, input: `${said}\n` })).toBe("I know nothing yet.\n");
    expect(await script("agent", ["Ines"], { env, input: "Where do I live?\n" })).toMatch(/Oslo.*from 2021-05/);
  });

  test("a CSV file goes in under a custom ontology, and a generated client reads it at any date", async () => {
    expect(await script("import")).toContain("4 facts added");
    await script("generate");
    await script("typecheck");
    const { url } = await start(examples, "npm", ["run", "serve", "--", "--port", "0"]);
    expect((await script("client", [`${url}/graphql`])).trim().split("\n")).toEqual([
      "2021: Ines Duarte has Cello 1 (1921)",
      "2021: Yuki Mori has Oboe 1 (2004)",
      "2023: Tomas Berg has Cello 1 (1921)",
      "2023: Ines Duarte has Cello 2 (1987)",
      "2025: Yuki Mori has Cello 1 (1921)",
      "2025: Ines Duarte has Cello 2 (1987)",
    ]);
  });
});

describe.each(Object.entries(folders))("installed from %s", (source, folder) => {
  beforeAll(() => (source === "git" ? fromGit : undefined));

  test("it serves the demo, the console and GraphiQL", async () => {
    const { url, query } = await serve(folder);
    const { people } = await query(`{
      people(group: "demo", where: { name: { eq: "Mara Lindqvist" } }, asOf: "2022-06") {
        nodes { worksAt(knownAt: "2023") { nodes { object { name } } } }
      }
    }`);
    expect(people.nodes[0].worksAt.nodes).toEqual([{ object: { name: expect.stringContaining("Tidewell") } }]);

    for (const page of ["/", "/graphql"]) {
      const html = await (await fetch(url + page, { headers: { accept: "text/html" } })).text();
      const assets = [...html.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)].map(([, path]) => path);
      expect(assets.length).toBeGreaterThan(3);
      for (const asset of assets) {
        const response = await fetch(new URL(asset, url + page));
        await response.arrayBuffer();
        expect(response.status, asset).toBe(200);
      }
    }
  });

  test("it serves the ontology that init writes, and finds communities in a worker thread", async () => {
    await erstwhile(folder, ["init"]);
    const { query } = await serve(folder, "--ontology", "ontology.ts", "--data", "own");
    // With over 100 ties, the work leaves the main thread.
    const facts = Array.from(
      { length: 120 },
      (_, n) => `{ subject: { name: "P${n}" }, object: { name: "C${n % 3}" } }`,
    );
    await query(`mutation { addWorksAtFacts(input: [${facts}]) { recordedAt } buildCommunities { recordedAt } }`);
    expect(await query("{ companies { totalCount } communities { totalCount } }")).toEqual({
      companies: { totalCount: 3 },
      communities: { totalCount: 3 },
    });
  });

  test("the manual's program type-checks and runs", async () => {
    const [, program] = /```ts\n(.*?)```/s.exec(readFileSync(join(root, "docs/library.md"), "utf8"));
    const mistake = `// @ts-expect-error\ndefineOntology({ entities: { A: {} }, relations: { R: { from: ["B"] } } });`;
    writeFileSync(join(folder, "main.mts"), `${program}\nexport const never = () => {\n${mistake}\n};`);
    const types = ["--types", "node", "--typeRoots", join(root, "node_modules/@types")];
    const flags = ["--strict", "--module", "nodenext", "--target", "es2023", ...types];
    await run(folder, join(root, "node_modules/.bin/tsc"), [...flags, "main.mts"]);
    expect(await run(folder, process.execPath, ["main.mjs"])).toMatch(/Ines.*Acme/);
  });
});
