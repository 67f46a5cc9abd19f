import { readFile } from "node:fs/promises";
import { extname, resolve } from "node:path";
import type { Ontology } from "./ontology.ts";
import { messageOf, OntologyError } from "./ontology-error.ts";
import { ontologyFromJson } from "./ontology-from-json.ts";
import { loadedFrom } from "./source.ts";
import { isRecord } from "./values.ts";

const MODULES = [".ts", ".mts", ".js", ".mjs"];

/** Reads an ontology from JSON, or runs a module and takes its default export. Every failure is an OntologyError. */
export async function loadOntology(path: string): Promise<Ontology> {
  try {
    const extension = extname(path).toLowerCase();
    if (extension !== ".json" && !MODULES.includes(extension)) {
      throw new OntologyError([`The file's name must end in one of .json, ${MODULES.join(", ")}.`]);
    }
    const source = new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path));
    const file = resolve(path);
    const found =
      extension === ".json" ? (await import("./parse-json.ts")).parseJson(source) : await defaultExport(source, file);
    return loadedFrom(file, isOntology(found) ? found : ontologyFromJson(found));
  } catch (cause) {
    if (cause instanceof OntologyError) throw new OntologyError(cause.mistakes, { file: path });
    throw new OntologyError([`The file cannot be loaded: ${messageOf(cause)}`], { file: path, cause });
  }
}

async function defaultExport(source: string, filename: string): Promise<unknown> {
  const [{ createJiti }, self, zod] = await Promise.all([import("jiti"), import("./index.ts"), import("zod")]);
  const jiti = createJiti(filename, {
    fsCache: false,
    moduleCache: false,
    interopDefault: false,
    // The file needs no node_modules of its own, and its errors are instances of our classes.
    virtualModules: { erstwhile: self, "@erstwhile/ontology": self, zod, "zod/v4": zod },
  });
  const module = await jiti.evalModule(source, { filename, async: true, forceTranspile: true });
  if (isRecord(module) && module.default !== undefined) return module.default;
  throw new OntologyError(["The file has no default export. Write `export default defineOntology({ … })`."]);
}

function isOntology(value: unknown): value is Ontology {
  return isRecord(value) && value.entities instanceof Map && value.relations instanceof Map;
}
