import { humanise } from "../ui/words.ts";
import type { Kind } from "./files.ts";

/** What the form holds. An empty text leaves the choice to the server. */
export interface Choices {
  readonly options: Readonly<Record<string, string>>;
  /** From a column to a field, an attribute or LEAVE_OUT. */
  readonly columns: Readonly<Record<string, string>>;
  readonly constants: Readonly<Record<string, string>>;
}

export const NO_CHOICES: Choices = { options: {}, columns: {}, constants: {} };
export const LEAVE_OUT = "Leave out";

export const FIELDS: Readonly<Record<Kind, readonly string[]>> = {
  facts: [
    "subject",
    "subjectType",
    "subjectKey",
    "relation",
    "object",
    "objectType",
    "objectKey",
    "validFrom",
    "validTo",
    "sentence",
  ],
  entities: ["name", "type", "key", "attributesFrom"],
  episodes: ["content", "referenceTime", "speaker", "role", "thread", "name", "key"],
};

/** The fields that often have one value for a whole file. */
export const CONSTANTS: Readonly<Record<Kind, readonly string[]>> = {
  facts: ["subjectType", "relation", "objectType"],
  entities: ["type"],
  episodes: ["thread"],
};

export function optionsOf({ options, columns, constants }: Choices): object {
  const filled = (record: Readonly<Record<string, string>>): [string, string][] =>
    Object.entries(record).filter(([, value]) => value !== "");
  const named = filled(columns);
  return {
    ...Object.fromEntries(filled(options)),
    map: Object.fromEntries(named.filter(([, field]) => field !== LEAVE_OUT).map(([column, field]) => [field, column])),
    ignore: named.filter(([, field]) => field === LEAVE_OUT).map(([column]) => column),
    set: Object.fromEntries(filled(constants)),
  };
}

const FLAG = /--([a-z]+(?:-[a-z]+)*)( \w+=(?:COLUMN|VALUE|TYPE))?/g;
const CONTROLS: Readonly<Record<string, string>> = {
  as: "Import as",
  map: "Read as",
  set: "Same for every row",
  list: "JSON property",
  decimal: "Decimal mark",
  "reference-time": "Stated on",
};

/** The server names the flags of the command line, which here are controls. */
export function reword(message: string): string {
  return message
    .replace(/(--[a-z-]+) \S+ or \1 \w+/, "$1")
    .replace(FLAG, (_, flag: string) => `“${CONTROLS[flag] ?? labelOf(flag.replace("-", "_"))}”`);
}

export function labelOf(name: string): string {
  return humanise(name).replace(/^./, (first) => first.toUpperCase());
}
