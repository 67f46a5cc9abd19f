import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { loadOntology, OntologyError } from "../src/index.ts";

const folder = mkdtempSync(join(tmpdir(), "ontology #1 "));
afterAll(() => rmSync(folder, { recursive: true }));

function load(name, source) {
  if (source !== undefined) writeFileSync(join(folder, name), source);
  return loadOntology(join(folder, name));
}

test("reads JSON with a BOM and CRLF", async () => {
  const ontology = await load("a.JSON", '\uFEFF{\r\n"open": true,\r\n"entities": { "Café": {} }\r\n}\r\n');
  expect([ontology.open, ...ontology.entities.keys()]).toEqual([true, "Café"]);
});

test.each([
  ["ts", "erstwhile"],
  ["mts", "@erstwhile/ontology"],
  ["js", "erstwhile"],
  ["mjs", "erstwhile"],
])("runs a .%s file that imports %s and a neighbour, with no node_modules", async (extension, name) => {
  writeFileSync(join(folder, `part.${extension}`), 'import { z } from "zod"; export const email = z.email();');
  const source = `\uFEFFimport { defineOntology, z } from "${name}";\r
    import { email } from "./part.${extension}";\r
    export default defineOntology({ entities: { Person: { schema: z.object({ email }), keys: ["email"] } } });`;
  const { attributes } = (await load(`a.${extension}`, source)).entities.get("Person");
  expect(attributes.check({ email: "no" }).problems).toHaveLength(1);
});

test("reads a changed file afresh, and takes a bare definition", async () => {
  for (const name of ["A", "B"]) {
    const ontology = await load("b.ts", `const it: object = { entities: { ${name}: {} } }; export default it;`);
    expect([...ontology.entities.keys()]).toEqual([name]);
  }
});

test.each([
  ["comma.json", '{\r\n  "open": true\r\n  "entities": {} }', "Line 3, column 3: this is not JSON (comma expected)"],
  ["empty.json", "", "Line 1, column 1"],
  ["twice.json", '{ "entities": { "A": {}, "A": {} } }', '"A" appears twice'],
  ["latin.json", Buffer.from('{ "entities": { "é": {} } }', "latin1"), "utf-8"],
  ["missing.json", undefined, "no such file"],
  ["a.yaml", "", "must end in"],
  ["named.ts", "export const ontology = {};", "no default export"],
  ["syntax.ts", "\nexport default {,};", "syntax.ts:2:16"],
  ["wrong.ts", 'import { defineOntology } from "erstwhile"; defineOntology({ opn: 1 });', "1 mistake:\n  - Top level"],
])("refuses %s", async (name, source, message) => {
  const error = await load(name, source).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(OntologyError);
  expect(error.message).toContain(name);
  expect(error.message).toContain(message);
});
