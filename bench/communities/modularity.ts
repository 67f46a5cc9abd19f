// Builds communities on each NAME.edges.tsv of a folder, and prints what was found as JSON, for compare.py to score.
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Engine, openSqliteStore } from "../../packages/core/src/index.ts";
import { defineOntology } from "../../packages/ontology/src/index.ts";

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Give the folder that holds the NAME.edges.tsv files.");
const scratch = await mkdtemp(join(tmpdir(), "erstwhile-bench-"));
const store = await openSqliteStore(join(scratch, "graph.db"));
const ontology = defineOntology({ entities: { Node: {} }, relations: { LINKS: { symmetric: true } } });
const engine = await Engine.open({ store, ontology });
const node = (name = ""): { type: string; name: string; key: string } => ({ type: "Node", name, key: name });

const found: Record<string, string[][]> = {};
for (const group of (await readdir(folder)).filter((file) => file.endsWith(".edges.tsv"))) {
  const lines = (await readFile(join(folder, group), "utf8")).trim().split("\n").slice(1);
  const edges = lines.map((line) => line.split("\t"));
  const facts = edges.map(([from, to]) => ({ subject: node(from), relation: "LINKS", object: node(to) }));
  await engine.addFacts({ group, facts });
  await engine.communities.build({ group });
  const view = await engine.graph.view({ group });
  const [page] = await engine.communities.list([{ view, first: 500 }]);
  const members = await engine.communities.members(
    (page?.nodes ?? []).map((community) => ({ view, community, first: 500 })),
  );
  found[join(folder, group)] = members.map(({ nodes }) => nodes.map((entity) => entity.name));
}
console.log(JSON.stringify(found));
await engine.close();
await store.close();
await rm(scratch, { recursive: true });
