import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import type { Source, Statement } from "./data.ts";

/** ICEWS18's events, from a gzipped TSV of subject, relation, object and date, with a header. */
export async function readIcews(path: string): Promise<Source> {
  const lines = gunzipSync(await readFile(path))
    .toString()
    .trim()
    .split("\n")
    .slice(1);
  const relationOf = (words = ""): string => words.toUpperCase().replace(/\W+/g, "_").replace(/_$/, "");
  const relations = [...new Set(lines.map((line) => line.split("\t")[1]))].map(relationOf);
  return {
    name: "icews18",
    ontology: {
      entities: { Actor: {} },
      relations: Object.fromEntries(relations.map((name) => [name, { event: true }])),
    },
    most: lines.length,
    at(n: number): Statement {
      const [subject = "", words = "", object = "", validFrom = ""] = lines[n]?.split("\t") ?? [];
      const query = `${subject}: ${words}, ${object}`;
      return {
        subject: { type: "Actor", name: subject },
        relation: relationOf(words),
        object: { type: "Actor", name: object },
        sentence: `${query}, on ${validFrom}`,
        query,
        validFrom,
      };
    },
  };
}
