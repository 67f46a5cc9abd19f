// The real graphiti-core and Pydantic, with a scripted model.
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { Engine, FOREVER, neo4jOf, openStore, type Store } from "@erstwhile/core";
import { loadOntology } from "@erstwhile/ontology";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { Reading } from "../../../../bench/graphiti/answers.ts";
import { startScriptedModel } from "../../../../bench/graphiti/scripted-model.ts";
import { freshGroup, openTestStore, storeFlags } from "../../../../packages/core/test/stores.ts";
import { installPython, PYTHON_ENVIRONMENT } from "../../../../scripts/python/install.ts";
import { runCli, scratchFolder } from "../cli-process.ts";

const ROOT = join(import.meta.dirname, "../../../..");
const { NEO4J_URI = "", NEO4J_USERNAME, NEO4J_PASSWORD } = process.env;
const [group, folder] = [freshGroup(), scratchFolder()];
const ontologyFile = join(folder, "ontology.json");

const ada = { name: "Ada", type: "Person", attributes: { age: 36 } };
const company = (name: string) => ({ name, type: "Company" });
const job = (object: string, year: number, more = {}) => ({
  ...{ subject: "Ada", relation: "WORKS_AT", object, sentence: `Ada works at ${object}` },
  ...{ validAt: `${year}-01-01T00:00:00Z`, ...more },
});
const EPISODES: Record<string, Reading> = {
  "Ada joined Acme in 2020. Quill is a pen.": {
    entities: [ada, company("Acme"), { name: "Quill", summary: "Quill is a fountain pen." }],
    facts: [job("Acme", 2020, { attributes: { role: "engineer" } })],
  },
  "Ada is still at Acme, and was at Initech from 2015 to 2018.": {
    entities: [ada, company("Acme"), company("Initech")],
    facts: [job("Acme", 2020), job("Initech", 2015, { invalidAt: "2018-01-01T00:00:00Z" })],
  },
  "Ada moved to Globex in 2023.": {
    entities: [ada, company("Globex")],
    facts: [job("Globex", 2023, { contradicts: ["Ada works at Acme"] })],
  },
  "Since 2024 Ada also works at Hooli.": { entities: [ada, company("Hooli")], facts: [job("Hooli", 2024)] },
};

const model = await startScriptedModel((content) => EPISODES[content.trim()]);
afterAll(model.close);

async function python(script: string, ...args: string[]) {
  const PYTHONPATH = ["bench/graphiti", "examples/pydantic"].map((path) => join(ROOT, path)).join(delimiter);
  const env = { ...process.env, ...PYTHON_ENVIRONMENT, PYTHONPATH };
  return (await promisify(execFile)(await installPython(), [join(ROOT, script), ...args], { env })).stdout;
}

const graphiti = async (...texts: string[]) =>
  JSON.parse(await python("apps/api/test/graphiti/write_graph.py", NEO4J_URI, model.url, group, ...texts));

function migrate(...flags: string[]) {
  const env = { GRAPHITI_NEO4J_USERNAME: NEO4J_USERNAME, GRAPHITI_NEO4J_PASSWORD: NEO4J_PASSWORD };
  const common = ["--from", NEO4J_URI, "--group", group, "--ontology", ontologyFile, "--data", folder];
  return runCli(["migrate-from-graphiti", ...common, ...flags], { env });
}

let held: Awaited<ReturnType<typeof graphiti>>;
beforeAll(async () => {
  writeFileSync(ontologyFile, await python("examples/pydantic/models.py"));
  held = await graphiti(...Object.keys(EPISODES));
});

async function expectSameAsGraphiti(store: Store) {
  const engine = await Engine.open({ store, ontology: await loadOntology(ontologyFile) });
  await engine.close();
  const { graph } = engine;
  const view = await graph.view({ group });
  const edge = (name: string) => held.edges.find(({ fact }) => fact.endsWith(name));
  const jobs = async (year: string, knownAt?: number) => {
    const [{ nodes }] = await graph.facts([{ view: view.at({ asOf: Date.parse(year), knownAt }) }]);
    return nodes.map(({ sentence }) => sentence?.split(" ").at(-1)).sort();
  };
  const [created, expired] = [edge("Acme").created_at, edge("Acme").expired_at].map(Date.parse);
  expect(await jobs("2021", created - 1)).toEqual([]);
  expect(await jobs("2025", created)).toEqual(["Acme"]);
  expect(await jobs("2025", expired - 1)).toContain("Acme");
  expect(await jobs("2025", expired)).toEqual(["Globex"]);
  expect(await jobs("2025", Date.parse(edge("Initech").created_at))).toEqual(["Acme"]);
  expect([await jobs("2016"), await jobs("2021"), await jobs("2025")]).toEqual([
    ["Initech"],
    ["Acme"],
    ["Globex", "Hooli"],
  ]);

  for (const { uuid, fact, valid_at, invalid_at, episodes, attributes } of held.edges) {
    const [id] = await engine.graphiti.factIds([{ view, id: uuid }]);
    const [[found], [cited]] = await Promise.all([graph.factsById([{ view, id }]), graph.factEpisodes([{ view, id }])]);
    const validTo = invalid_at ? Date.parse(invalid_at) : FOREVER;
    expect(found).toMatchObject({ sentence: fact, validFrom: Date.parse(valid_at), validTo });
    expect(found.attributes.role).toBe(attributes.role ?? undefined);
    expect(cited.nodes.map(({ key }) => key).sort()).toEqual([...new Set(episodes)].sort());
  }
  expect(edge("Acme").episodes).toHaveLength(2);

  const ids = new Set();
  for (const { uuid, name, labels, attributes } of held.entities) {
    const [{ nodes }] = await graph.entities([{ view, where: { key: { eq: `graphiti:${uuid}` } } }]);
    expect(nodes).toMatchObject([{ name, type: labels.find((label) => label !== "Entity") ?? "Entity" }]);
    expect((await graph.attributes([{ view, entity: nodes[0] }]))[0].age).toBe(attributes.age ?? undefined);
    ids.add(nodes[0].id);
  }
  expect(ids.size).toBe(7);

  const [{ nodes: episodes }] = await graph.episodes([{ view }]);
  for (const { uuid, name, content, source, created_at } of held.episodes) {
    const day = Number(name.at(-1));
    expect(episodes.find(({ key }) => key === uuid)).toMatchObject({
      ...{ name, content, source: source.toUpperCase(), status: "DONE", thread: day < 3 ? "careers" : null },
      ...{ recordedAt: Date.parse(created_at), referenceTime: Date.UTC(2025, 0, day) },
    });
  }
  expect(episodes.map(({ content }) => content)).toContain("Quill (Entity)\nQuill is a fountain pen.");
  expect(await engine.ingestion.threads.summaries([{ view, id: "careers" }])).toEqual(["The story so far."]);
}

test("the Pydantic recipe gives an ontology with the models' fields, descriptions and ends", async () => {
  const { open, entities, relations } = await loadOntology(ontologyFile);
  expect(open).toBe(true);
  expect(entities.get("Person")).toMatchObject({ description: "A human being." });
  expect(entities.get("Person")?.attributes.fields[0]).toMatchObject({ name: "age", type: { kind: "integer" } });
  expect(relations.get("WORKS_AT")).toMatchObject({ from: ["Person"], to: ["Company"], cardinality: "onePerSubject" });
  expect(relations.get("INVESTED_IN")).toMatchObject({ from: [], to: ["Company"] });
});

test("into SQLite, both clocks answer as Graphiti's data does, and a second run changes nothing", async () => {
  const calls = model.calls.length;
  const { stdout, stderr } = await migrate();
  expect(stderr).toBe("");
  expect(stdout).toContain("7 of 7 entities, 4 of 4 facts, 4 of 4 episodes, 1 of 1 sagas.");
  expect(stdout).toMatch(/ 1 {2}Facts that overlap a rival/);
  expect((await migrate()).stdout).toBe(stdout.replace("Migrated", "An earlier run migrated"));
  const store = await openStore(join(folder, "erstwhile.db"));
  await expectSameAsGraphiti(store).finally(() => store.close());
  expect(model.calls).toHaveLength(calls);
});

test("into the same Neo4j database, neither side reads or harms the other", async () => {
  const store = await openTestStore();
  const indexes = async () => {
    const found = await neo4jOf(store)?.cypher("SHOW INDEXES YIELD name WHERE NOT name STARTS WITH 'erstwhile'", {});
    return found?.records.map((record) => record.get(0));
  };
  const before = await indexes();
  expect(before).toContain("node_name_and_summary");
  expect(JSON.parse((await migrate("--json", ...storeFlags)).stdout)).toMatchObject({ group, state: "DONE" });
  await expectSameAsGraphiti(store);

  const engine = await Engine.open({ store, ontology: await loadOntology(ontologyFile) });
  const attributes = { uuid: "mine", group_id: group };
  await engine.addFacts({ group, entities: [{ type: "Lookalike", name: "Ada", attributes }] });
  expect(JSON.parse((await migrate("--json", ...storeFlags)).stdout)).toMatchObject({ state: "UNCHANGED" });
  await engine.forgetting.eraseGroup({ group });
  await engine.close();
  expect(await graphiti()).toEqual(held);
  expect(await indexes()).toEqual(before);
});
