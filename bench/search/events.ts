// ICEWS18's events as facts with sentences.
import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import type { EntityInput } from "../../packages/core/src/index.ts";
import { defineOntology } from "../../packages/ontology/src/index.ts";

export const ontology = defineOntology({ entities: { Actor: {} }, relations: { ACTED_ON: { event: true } } });

export interface Event {
  readonly fact: Record<"subject" | "object", EntityInput> & Record<"relation" | "validFrom" | "sentence", string>;
  /** Its words without its date. */
  readonly query: string;
}

export async function readEvents(path: string): Promise<Event[]> {
  const lines = gunzipSync(await readFile(path))
    .toString()
    .trim()
    .split("\n");
  const actor = (name: string): EntityInput => ({ type: "Actor", name, key: name });
  return lines.slice(1).map((line) => {
    const [subject = "", words = "", object = "", validFrom = ""] = line.split("\t");
    const query = `${subject}: ${words}, ${object}`;
    const sentence = `${query}, on ${validFrom}`;
    return {
      query,
      fact: { subject: actor(subject), relation: "ACTED_ON", object: actor(object), validFrom, sentence },
    };
  });
}
