// Pairwise quality of resolution on a CSV file whose first column is the answer, whose second is the name, and whose
// others are attributes. Usage: records.ts FILE [--stable A,B] [--keys C] [--half 0|1] [--batch ROWS]
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { crc32, gunzipSync } from "node:zlib";
import { parse } from "csv-parse/sync";
import { digest } from "../../packages/core/src/ids.ts";
import { Engine, FOREVER, openStore } from "../../packages/core/src/index.ts";
import { ontologyFromJson } from "../../packages/ontology/src/index.ts";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    stable: { type: "string" },
    keys: { type: "string" },
    half: { type: "string" },
    batch: { type: "string", default: "200" },
  },
});
const [file] = positionals;
if (!file) {
  console.error("Give a CSV file with the columns: answer, name, attributes.");
  process.exit(1);
}
const bytes = readFileSync(file);
const [header = [], ...all] = parse(file.endsWith(".gz") ? gunzipSync(bytes) : bytes) as string[][];
const columns = header.slice(2);
const rows = all
  .map(([label = "", name = "", ...cells], at) => ({ label, name, cells, order: digest(String(at)) }))
  .filter(({ label }) => flags.half === undefined || crc32(label) % 2 === Number(flags.half))
  .sort((a, b) => (a.order < b.order ? -1 : 1));
// A row with no name cannot be written, and counts as missed.
const named = rows.filter(({ name }) => name.trim() !== "");

const properties = Object.fromEntries(columns.map((column) => [column, { type: "string" }]));
const record = {
  schema: { type: "object", properties },
  stable: flags.stable?.split(","),
  keys: flags.keys?.split(","),
};
const ontology = ontologyFromJson(JSON.parse(JSON.stringify({ entities: { Record: record } })));
const folder = mkdtempSync(join(tmpdir(), "erstwhile-bench-"));
const store = await openStore(join(folder, "bench.db"));
const engine = await Engine.open({ store, ontology });
const group = "bench";
const ids: string[] = [];

function pairs(keys: readonly unknown[]): number {
  const seen = new Map<unknown, number>();
  return keys.reduce((sum: number, key) => sum + (seen.set(key, (seen.get(key) ?? -1) + 1).get(key) ?? 0), 0);
}

async function measure(step: string, work: () => Promise<unknown>): Promise<void> {
  const started = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(started);
  const view = await engine.graph.view({ group });
  const entities = (await engine.graph.entitiesById(ids.map((id) => ({ view, id })))).map((entity) => entity?.id);
  const [pending] = await store
    .read(group)
    .count("decisions", [{ index: "byTime", where: { recordedTo: FOREVER, status: "PENDING" } }]);
  const right = pairs(named.map(({ label }, at) => `${label} ${entities[at]}`));
  const [joined, wanted] = [pairs(entities), pairs(rows.map(({ label }) => label))];
  const share = (part: number, whole: number): string => (whole === 0 ? "-" : (part / whole).toFixed(3));
  console.log(
    `${step}: precision ${share(right, joined)}, recall ${share(right, wanted)}, F1 ${share(2 * right, joined + wanted)},`,
    `${joined - right} false pairs, ${pending} pending, ${rows.length} rows, ${((user + system) / 1e6).toFixed(1)} s of CPU`,
  );
}

await measure("addFacts", async () => {
  for (let from = 0; from < named.length; from += Number(flags.batch)) {
    const entities = named.slice(from, from + Number(flags.batch)).map(({ name, cells }) => ({
      type: "Record",
      name,
      attributes: Object.fromEntries(columns.map((column, at) => [column, cells[at] || null])),
    }));
    ids.push(...(await engine.addFacts({ group, entities })).entities);
  }
});
await measure("resolveEntities", () => engine.resolution.resolveEntities({ group }));
await engine.close();
await store.close();
rmSync(folder, { recursive: true });
