// A party made ready for comparing, and the terms that it is counted and found under.
import type { Json } from "@erstwhile/ontology";
import { digest } from "../../ids.ts";
import type { Party } from "../party.ts";
import { prefixOf } from "./identifiers.ts";
import { fold, type Name, readName } from "./read-name.ts";

export interface Value {
  readonly shown: string;
  /** Folded, with single spaces. */
  readonly text: string;
  /** Without the spaces. */
  readonly letters: string;
  /** A code has digits, and an amount is anything for which a near miss means nothing. */
  readonly shape: "date" | "code" | "words" | "amount";
}

export interface Sketch {
  readonly party: Party;
  readonly names: readonly Name[];
  /** The names that say less than another of its names, as "M. Holt" does beside "Mira Holt". */
  readonly partial: ReadonlySet<Name>;
  readonly values: ReadonlyMap<string, readonly Value[]>;
  readonly terms: ReadonlySet<string>;
}

/** Terms are of one entity type. Those that start with "#" are only counted, and lead to no candidate. */
export const term = {
  everyone: "#",
  organisations: "#form",
  aliased: "#names",
  attribute: (attribute: string): string => `#a${attribute}`,
  keyed: (key: string): string => `#k${prefixOf(key)}`,
  neighbour: (neighbour: string): string => `#n${neighbour}`,
  word: (word: string): string => `w${word}`,
  name: ({ words, numbers }: Name): string => `n${words.toSorted().join("")} ${numbers}`,
  value: (attribute: string, { letters }: Value): string => `v${letters} ${attribute}`,
} as const;

export function leadsToCandidates(term: string): boolean {
  return !term.startsWith("#");
}

/** Counting every neighbour would add a row to every fact. The first few show well enough which ones are hubs. */
const COUNTED_NEIGHBOURS = 2;
const MOST_VALUES = 12;
const DATE = /^(?:\d{4}[-/.]\d\d?(?:[-/.]\d\d?)?|\d\d?[-/.]\d\d?[-/.]\d{4}|(?:1[6-9]|20)\d\d[01]\d[0-3]\d)$/;
const sketches = new WeakMap<Party, Sketch>();

export function sketchOf(party: Party): Sketch {
  const sketch = sketches.get(party) ?? draw(party);
  sketches.set(party, sketch);
  return sketch;
}

/** Whether two states of a party are the same in all that its terms are drawn from. */
export function filedAlike(a: Party, b: Party): boolean {
  const basis = ({ id, type, keys, names, values, neighbours }: Party): string =>
    JSON.stringify([id, type, keys, names, values, neighbours.slice(0, COUNTED_NEIGHBOURS)]);
  return basis(a) === basis(b);
}

function draw(party: Party): Sketch {
  const names = party.names.map(readName);
  const values = new Map<string, Value[]>();
  const terms = new Set<string>([term.everyone, ...party.keys.map(term.keyed)]);
  for (const name of names) {
    for (const word of name.words) if (word.length > 1 || word > "\u3000") terms.add(term.word(word));
    if (name.forms.length > 0) terms.add(term.organisations);
    terms.add(term.name(name));
    // A slip leaves one end of a name whole. Numbered names are many and alike, and their whole name finds them.
    if (name.numbers !== "" || name.letters.length < 5) continue;
    for (const end of [endOf(name.letters.length), endOf(name.letters.length - 1)]) {
      terms.add(`<${name.letters.slice(0, end)}`).add(`>${name.letters.slice(-end)}`);
    }
  }
  if (names.some(({ letters }) => letters !== names[0]?.letters)) terms.add(term.aliased);
  for (const [attribute, held] of Object.entries(party.values)) {
    const read = (held as readonly unknown[])
      .flat()
      .slice(0, MOST_VALUES)
      .flatMap((value) => readValue(value as Json));
    if (read.length === 0) continue;
    values.set(attribute, read);
    terms.add(term.attribute(attribute));
    for (const value of read) terms.add(term.value(attribute, value));
  }
  for (const neighbour of party.neighbours.slice(0, COUNTED_NEIGHBOURS)) terms.add(term.neighbour(neighbour));
  const partial = new Set(names.filter((name) => names.some((other) => saysLess(name, other))));
  return { party, names, partial, values, terms };
}

/** Up to half of a name, in few sizes, so that names of nearly one length have ends of one size. */
function endOf(length: number): number {
  return length < 10 ? 3 : length < 14 ? 5 : 7;
}

function saysLess(name: Name, other: Name): boolean {
  return (
    name.letters.length < other.letters.length &&
    name.words.every((word) => other.words.some((whole) => whole.startsWith(word)))
  );
}

function readValue(value: Json): Value[] {
  if (value === null) return [];
  const shown = typeof value === "string" ? value : JSON.stringify(value);
  const date = DATE.test(shown);
  if (typeof value !== "string" && !date) {
    const text = typeof value === "object" ? digest(value) : shown;
    return [{ shown, text, letters: text, shape: "amount" }];
  }
  const text = fold(shown);
  const shape = date ? "date" : /\d/.test(text) ? "code" : "words";
  return text === "" ? [] : [{ shown, text, letters: text.replaceAll(" ", ""), shape }];
}

/** What two parties would be as one, under the first one's id. */
export function combine(a: Party, b: Party): Party {
  const union = <Item>(left: readonly Item[] = [], right: readonly Item[] = []): Item[] =>
    [...new Set([...left, ...right])].slice(0, MOST_VALUES);
  const values = new Map(Object.entries(a.values));
  for (const [attribute, held] of Object.entries(b.values)) values.set(attribute, union(values.get(attribute), held));
  return {
    ...a,
    keys: [...new Set([...a.keys, ...b.keys])],
    names: union(a.names, b.names),
    values: Object.fromEntries(values),
    neighbours: union(a.neighbours, b.neighbours),
  };
}
