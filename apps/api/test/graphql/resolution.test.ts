import { expect, test } from "vitest";
import { client, person } from "./client.ts";

test("compareEntities explains a merge, and resolveEntities returns a commit", async () => {
  const { ask, tell } = await client();
  const told = await tell({ entities: [person("Mira Holt"), person("Holt, Mira")] });
  const [{ id }] = told.entities;
  const { mergedFrom } = await ask(`{ entity($G, id: "${id}") { mergedFrom } }`);
  const fields = "outcome left { id } right { id } signals { kind } decisions { rule status }";
  expect(await ask(`{ compareEntities($G, left: "${id}", right: "${mergedFrom[0]}") { ${fields} } }`)).toEqual({
    outcome: "MERGED",
    left: { id },
    right: { id },
    signals: [{ kind: "PRIOR" }, { kind: "NAME" }],
    decisions: [{ rule: "SCORE", status: "APPLIED" }],
  });
  expect(await ask("mutation { resolveEntities($G) { recordedAt } }")).toEqual({ recordedAt: told.recordedAt });
});
