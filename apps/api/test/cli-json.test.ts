import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { freshGroup, storeFlags } from "../../../packages/core/test/stores.ts";
import { runCli, scratchFolder } from "./cli-process.ts";

async function json(cwd, args, status = 0) {
  const result = await runCli([...args, "--json"], { cwd });
  expect(result).toMatchObject({ status });
  return JSON.parse(result.stdout);
}

test("what init writes takes an import and a migration, each reported as JSON, and is never replaced", async () => {
  const [cwd, group] = [scratchFolder(), freshGroup()];
  const file = join(cwd, "graph/o.ts");
  const flags = ["--ontology", file, "--group", group, ...storeFlags];
  expect((await runCli(["init", "graph/o.ts"], { cwd })).stdout).toContain("serve --ontology graph/o.ts");
  writeFileSync(
    join(cwd, "jobs.csv"),
    "subject,relation,object,since\nAda,WORKS_AT,Acme,2020\nBo,WORKS_AT,Acme,soon\n",
  );
  expect(await json(cwd, ["import", "jobs.csv", ...flags], 2)).toMatchObject({
    file: "jobs.csv",
    added: 1,
    rejected: 1,
    rejectsFile: "jobs.rejects.csv",
  });

  const edited = readFileSync(file, "utf8").replace("WORKS_AT", "ADVISES");
  writeFileSync(file, edited);
  expect(await runCli(["init", file])).toMatchObject({ status: 1, stderr: expect.stringContaining("exists already") });
  expect(readFileSync(file, "utf8")).toBe(edited);
  expect(await json(cwd, ["ontology", "migrate", ...flags])).toMatchObject({
    applied: false,
    groups: [{ group, state: "CONFLICTS", report: { claims: { setAside: 1 } } }],
  });
});

test("a new key's JSON has its secret, and not its hash", async () => {
  const key = await json(scratchFolder(), ["keys", "create", "--role", "reader"]);
  expect(key).toMatchObject({ role: "reader", secret: expect.stringContaining(key.id) });
  expect(key).not.toHaveProperty("sha256");
});

test("doctor's JSON has every check, and its status tells of a failure", async () => {
  const { ok, checks } = await json(scratchFolder(), ["doctor", "--ontology", "missing.json"], 1);
  expect(ok).toBe(false);
  expect(checks.map(({ part, ok }) => `${part} ${ok}`).join()).toBe(
    "ontology false,store true,model true,embedder true",
  );
});
