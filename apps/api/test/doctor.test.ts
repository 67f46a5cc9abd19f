import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { answer, startScriptedModel } from "../../../packages/core/test/scripted-model.ts";
import { storeFlags } from "../../../packages/core/test/stores.ts";
import { modelFromEnvironment } from "../src/cli/model-from-environment.ts";
import { runCli, scratchFolder } from "./cli-process.ts";

const model = await startScriptedModel(() => answer());
afterAll(() => model.close());
const env = { OPENAI_BASE_URL: model.baseUrl, ERSTWHILE_MODEL: "large" };

test("doctor tries each part, and each model", async () => {
  model.script = ({ text }) =>
    answer([{ quote: text, subject: "Person:Ines Varga", relation: "WORKS_AT", object: "Organization:Northlight" }]);
  const { status, stdout } = await runCli(["doctor", ...storeFlags], {
    env: { ...env, ERSTWHILE_THREAD_SUMMARY_MODEL: "small" },
  });
  expect(stdout).toMatch(/^ok +ontology.*\nok +store.*\nok +model: large .* extracted .*; small .*\nok +embedder.*\n$/);
  expect(status).toBe(0);
});

test("doctor reports every fault, among them a model that answers but finds nothing", async () => {
  model.script = () => answer();
  const { status, stdout } = await runCli(["doctor", "--store", "postgres"], { env });
  expect(stdout).toMatch(/FAIL +store: --store takes/);
  expect(stdout).toMatch(/FAIL +model: large answers, but .* Use a more capable model/);
  expect(status).toBe(1);
});

test("a task's prompt may come from a file", () => {
  const file = join(scratchFolder(), "prompt.txt");
  writeFileSync(file, "Find boats.\n");
  expect(
    modelFromEnvironment({ ...env, ERSTWHILE_EXTRACTION_PROMPT_FILE: file, ERSTWHILE_MODEL_TIMEOUT: "20" }),
  ).toMatchObject({ name: "large", timeoutMs: 20_000, tasks: { extraction: { prompt: "Find boats." } } });
});

test.each([
  { ERSTWHILE_CHUNK_SIZE: "10" },
  { ERSTWHILE_MODEL_TIMEOUT: "soon" },
  { ERSTWHILE_MODEL_PARAMETERS: "[1]" },
  { ERSTWHILE_MERGE_ADVICE_PROMPT_FILE: "missing.txt" },
  { ERSTWHILE_EXTRACTION_PROMPT: "a", ERSTWHILE_EXTRACTION_PROMPT_FILE: "b" },
])("%j is refused by name", (bad) => {
  expect(() => modelFromEnvironment({ ...env, ...bad })).toThrow(Object.keys(bad)[0]);
});
