// Types the console's operations against the API's real schema. The output is not committed, so it cannot go stale.

import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { codegen } from "@graphql-codegen/core";
import * as documents from "@graphql-codegen/typed-document-node";
import * as operations from "@graphql-codegen/typescript-operations";
import { parse } from "graphql";

const source = new URL("../src/api/operations.graphql", import.meta.url);
const target = new URL("../src/api/generated.ts", import.meta.url);
const cli = fileURLToPath(new URL("../../api/src/cli/main.ts", import.meta.url));

const schema = execFileSync(process.execPath, ["--conditions=erstwhile-source", "--import", "tsx", cli, "schema"], {
  encoding: "utf8",
  maxBuffer: Number.POSITIVE_INFINITY,
});
const code = await codegen({
  filename: target.pathname,
  schema: parse(schema),
  documents: [{ location: source.pathname, document: parse(await readFile(source, "utf8")) }],
  pluginMap: { operations, documents },
  plugins: [{ operations: {} }, { documents: {} }],
  config: {
    scalars: { DateTime: "string", JSON: "unknown" },
    strictScalars: true,
    useTypeImports: true,
    mergeFragmentTypes: true,
  },
});
await writeFile(target, code);
