import type { Json } from "@erstwhile/ontology";
import { stringify } from "safe-stable-stringify";
import type { MentionRow } from "../store/rows.ts";
import type { Description, Handles } from "./handles.ts";
import { type Tally, tallied } from "./tally.ts";

export const MOST_NEIGHBOURS = 24;
const MOST_ATTRIBUTES = 64;
const MOST_VALUES = 8;
const LONGEST_VALUE = 500;

/**
 * Mentions that are one entity on their face, by a key or a name, with no decision behind it. An entity is the origins
 * that merges join. Everything here is a count, so a mention can be added or taken out without reading the others.
 */
export type Origin = {
  readonly id: string;
  readonly mentions: number;
  readonly spellings: Tally;
  /** The spellings in keyed writes. */
  readonly keyedNames: Tally;
  readonly keys: Tally;
  /** Each attribute's values, as JSON. */
  readonly values: readonly (readonly [attribute: string, values: Tally])[];
  readonly neighbours: Tally;
  readonly handles: Tally;
  /** Whether it began as a mention that fitted several namesakes. The next one just like it joins it. */
  readonly unsure: boolean;
  /** Whether each of its keyed mentions makes a claim about the name. */
  readonly named: boolean;
  /** The commit at which it last stopped giving its id to an entity, so that an undo can give that id back. */
  readonly ledUntil: number;
};

export function newOrigin(id: string, unsure = false): Origin {
  return {
    id,
    mentions: 0,
    spellings: [],
    keyedNames: [],
    keys: [],
    values: [],
    neighbours: [],
    handles: [],
    unsure,
    named: false,
    ledUntil: 0,
  };
}

/** The origin with a mention added, or with `by` -1 taken out. */
export function counting(
  origin: Origin,
  { name, key, attributes, neighbours }: Description & Pick<MentionRow, "neighbours">,
  handles: Handles,
  by: 1 | -1,
): Origin {
  const values = new Map(origin.values);
  for (const [attribute, value] of Object.entries(attributes)) {
    const text = stringify(value);
    if (text.length > LONGEST_VALUE || (values.size >= MOST_ATTRIBUTES && !values.has(attribute))) continue;
    const tally = tallied(values.get(attribute) ?? [], [text], by, MOST_VALUES);
    if (tally.length > 0) values.set(attribute, tally);
    else values.delete(attribute);
  }
  const borne = [handles.name, ...handles.identifiers];
  if (handles.key !== null) borne.push(handles.key);
  if (handles.distinctive || origin.unsure) borne.push(handles.likeness);
  return {
    ...origin,
    mentions: origin.mentions + by,
    spellings: tallied(origin.spellings, [name], by),
    keyedNames: key === null ? origin.keyedNames : tallied(origin.keyedNames, [name], by),
    keys: key === null ? origin.keys : tallied(origin.keys, [key], by),
    values: [...values],
    neighbours: tallied(origin.neighbours, neighbours, by, MOST_NEIGHBOURS),
    handles: tallied(origin.handles, borne, by),
  };
}

export function valuesOf({ values }: Origin, attribute: string): Json[] {
  return (values.find(([name]) => name === attribute)?.[1] ?? []).map(([text]) => JSON.parse(text));
}
