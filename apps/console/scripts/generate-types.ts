// Types the console's operations against the API's real schema. The output is not committed, so it cannot go stale.
// Usage: generate-types.ts [SCHEMA_FILE]

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { codegen } from "@graphql-codegen/core";
import * as documents from "@graphql-codegen/typed-document-node";
import * as operations from "@graphql-codegen/typescript-operations";
import { parse, Source } from "graphql";

const source = fileURLToPath(new URL("../src", import.meta.url));
const target = join(source, "api/generated.ts");
const cli = fileURLToPath(new URL("../../api/src/cli/main.ts", import.meta.url));

const schema = process.argv[2]
  ? readFileSync(process.argv[2], "utf8")
  : execFileSync(process.execPath, ["--conditions=erstwhile-source", "--import", "tsx", cli, "schema"], {
      encoding: "utf8",
      maxBuffer: Number.POSITIVE_INFINITY,
    });
const files = readdirSync(source, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".graphql"));
const code = await codegen({
  filename: target,
  schema: parse(schema),
  documents: files.sort().map((location) => ({
    location,
    document: parse(new Source(readFileSync(join(source, location), "utf8"), location)),
  })),
  pluginMap: { operations, documents },
  plugins: [{ operations: {} }, { documents: {} }],
  config: {
    scalars: { DateTime: "string", JSON: "unknown", Long: "number" },
    strictScalars: true,
    useTypeImports: true,
    mergeFragmentTypes: true,
    // As text, so that the browser needs no GraphQL parser or printer.
    documentMode: "string",
  },
});
writeFileSync(target, code);
