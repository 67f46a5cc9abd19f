import type { JsonObject } from "@erstwhile/ontology";
import { badInput } from "../errors.ts";
import type { EpisodeDetails } from "../store/rows.ts";
import type { AddEpisodeInput } from "./inputs.ts";
import { checkText, LONGEST } from "./text.ts";

export type DetailsInput = Pick<AddEpisodeInput, keyof EpisodeDetails>;

export function checkDetails(input: DetailsInput): EpisodeDetails {
  const text = (field: Exclude<keyof EpisodeDetails, "metadata" | "excludedTypes">, longest: number): string | null => {
    const value = input[field];
    return value ? checkText(value, `episode's ${field}`, longest) : null;
  };
  return {
    name: text("name", LONGEST.name),
    sourceDescription: text("sourceDescription", LONGEST.sentence),
    speaker: text("speaker", LONGEST.name),
    role: text("role", LONGEST.label),
    thread: text("thread", LONGEST.name),
    metadata: checkMetadata(input.metadata ?? {}),
    instructions: text("instructions", LONGEST.sentence),
    excludedTypes: [...new Set(input.excludedTypes)].map((type) => checkText(type, "excluded type", LONGEST.label)),
  };
}

function checkMetadata(metadata: unknown): JsonObject {
  if (typeof metadata !== "object" || Array.isArray(metadata)) throw badInput("The metadata must be an object.");
  return JSON.parse(checkText(JSON.stringify(metadata), "JSON of the metadata", LONGEST.metadata));
}
