import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Engine } from "@erstwhile/core";
import { defaultOntology, loadOntology } from "@erstwhile/ontology";
import { expect, test } from "vitest";
import { freshGroup, storeFlags } from "../../../packages/core/test/stores.ts";
import { openStore } from "../src/cli/open-store.ts";
import { runCli, scratchFolder, serve } from "./cli-process.ts";

test("a changed ontology stops the start until it is migrated, and another's groups do not", async () => {
  const [data, group] = [scratchFolder(), freshGroup()];
  const file = join(data, "ontology.json");
  const write = (name, type) =>
    writeFileSync(
      file,
      JSON.stringify({ entities: { [name]: { schema: { type: "object", properties: { age: { type } } } } } }),
    );
  const flags = ["--ontology", file, "--data", data, ...storeFlags];
  const foreign = storeFlags[1] === "sqlite" ? "demo" : freshGroup();

  write("Pet", "string");
  const store = await openStore({ store: storeFlags[1], data });
  const other = await Engine.open({ store, ontology: defaultOntology, queue: { groups: [] } });
  await other.addFacts({ group: foreign, entities: [{ type: "Person", name: "Ada" }] });
  const engine = await Engine.open({ store, ontology: await loadOntology(file), queue: { groups: [] } });
  const entities = Object.entries({ Rex: "4", Tib: "old" }).map(([name, age]) => ({
    type: "Pet",
    name,
    attributes: { age },
  }));
  const { recordedAt } = await engine.addFacts({ group, entities });
  await Promise.all([other.close(), engine.close()]);
  await store.close();

  write("Animal", "integer");
  await expect(serve(flags)).rejects.toThrow(/- Entity type Pet: removed.*erstwhile ontology migrate/s);
  const migrate = (...more) => runCli(["ontology", "migrate", ...flags, "--rename-type", "Pet=Animal", ...more]);
  expect((await migrate()).stdout).toMatch(/age was string, and is now integer.*1 set aside.*Nothing was changed/s);
  expect(await migrate("--apply")).toMatchObject({ status: 0, stdout: expect.stringContaining("Migrated") });

  const { query } = await serve(flags);
  const animals = async (clocks) =>
    (await query(`{ animals(group: "${group}" ${clocks}) { nodes { name age } } }`)).animals.nodes;
  expect(await animals("")).toEqual([
    { name: "Rex", age: 4 },
    { name: "Tib", age: null },
  ]);
  expect(await animals(`knownAt: "${new Date(recordedAt).toISOString()}"`)).toMatchObject([
    { age: null },
    { age: null },
  ]);
  await expect(query(`{ entities(group: "${foreign}") { totalCount } }`)).rejects.toThrow("another ontology");
  const { groups } = await query("{ groups { id recordedAt } }");
  expect(groups.map(({ id }) => id)).toEqual(expect.arrayContaining([group, foreign]));
}, 120_000);
