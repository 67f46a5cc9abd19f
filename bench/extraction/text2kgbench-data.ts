// Reads Text2KGBench (Mihindukulasooriya, Tiwari, Enguix and Lata, 2023), and turns its ontologies into ours.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Ontology, ontologyFromJson } from "../../packages/ontology/src/index.ts";

export interface Triple {
  readonly sub: string;
  readonly rel: string;
  readonly obj: string;
}

export interface Sentence {
  readonly id: string;
  readonly sent: string;
  readonly triples: readonly Triple[];
}

export interface Suite {
  readonly name: string;
  readonly ontology: Ontology;
  readonly sentences: readonly Sentence[];
}

interface Source {
  readonly concepts: readonly { readonly qid: string; readonly label: string }[];
  readonly relations: readonly { readonly label: string; readonly domain: string; readonly range: string }[];
}

const LITERAL = /^(date|year|number|string|)$/i;

/** Each `N_name_ontology.json` under the folder, with the ground truth beside it. Verified ids narrow it, if listed. */
export function suitesIn(folder: string): Suite[] {
  const lines = (path: string): string[] => readFileSync(path, "utf8").trim().split(/\r?\n/);
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  return files
    .filter((file) => file.endsWith("_ontology.json"))
    .map((file) => {
      const name = basename(file, "_ontology.json");
      const beside = (other: string): string => join(folder, dirname(file), other);
      const selected = beside(`selected_ont_${name}.txt`);
      const verified = existsSync(selected) ? new Set(lines(selected)) : undefined;
      const all = lines(beside(`ont_${name}_ground_truth.jsonl`)).map((line): Sentence => JSON.parse(line));
      const ontology = ontologyOf(JSON.parse(readFileSync(join(folder, file), "utf8")));
      return { name, ontology, sentences: all.filter(({ id }) => verified?.has(id) ?? true) };
    });
}

/** A relation to a date, a number or a string becomes an attribute of its domain. */
function ontologyOf({ concepts, relations }: Source): Ontology {
  const labels = new Map(concepts.map(({ qid, label }) => [qid, label]));
  const typeOf = (id: string): string =>
    (labels.get(id) ?? id).replace(/(?:^|\W+)(\w)/g, (_, letter: string) => letter.toUpperCase());
  const properties: Record<string, Record<string, object>> = {};
  const edges: Record<string, { from: string[]; to: string[] }> = {};
  for (const { qid } of concepts) properties[typeOf(qid)] = {};
  for (const { label, domain, range } of relations) {
    const name = label.replace(/\W+/g, "_");
    const [from, to] = [typeOf(domain), typeOf(range)];
    const own = properties[from] ?? {};
    properties[from] = own;
    if (LITERAL.test(range))
      own[name] = { type: "string", ...(/^date$/i.test(range) && { description: "YYYY-MM-DD" }) };
    else {
      properties[to] ??= {};
      const { from: froms = [], to: tos = [] } = edges[name] ?? {};
      edges[name] = { from: [...new Set([...froms, from])], to: [...new Set([...tos, to])] };
    }
  }
  const entities = Object.entries(properties).map(([type, own]) => [
    type,
    { schema: { type: "object", properties: own } },
  ]);
  return ontologyFromJson({ entities: Object.fromEntries(entities), relations: edges });
}
