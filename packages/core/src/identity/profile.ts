import type { Attributes, EntityType, Json } from "@erstwhile/ontology";
import { digest } from "../ids.ts";
import type { ToldEntity } from "../ingest/told.ts";
import { normaliseName } from "./normalise-name.ts";

/** What an entity's mentions have in common, kept so that neither resolving nor naming has to read them. */
export type Profile = {
  readonly id: string;
  readonly type: string;
  /** The callers' keys. */
  keys: readonly string[];
  /** The first value seen of each stable attribute. */
  stable: Attributes;
  /** The commonest spelling, and how often it was used. */
  commonest: readonly [name: string, count: number];
  /** The spelling in keyed writes, while they all agree. */
  keyedName: string | null;
  /** Whether keyed writes have disagreed, so that the name has a history. */
  renamed: boolean;
};

export function newProfile(id: string, { type, name }: ToldEntity): Profile {
  return { id, type, keys: [], stable: {}, commonest: [name, 0], keyedName: null, renamed: false };
}

/** The ways to find the entity that a mention is of, surest first. */
export interface Handles {
  readonly key: string | null;
  readonly identifiers: readonly string[];
  readonly name: string;
  /** Shared by the mentions that look exactly alike. */
  readonly likeness: string;
}

function prefixOf(key: string): string {
  return key.slice(0, key.indexOf(":") + 1);
}

/** Email addresses ignore case. Other identifiers may not. */
function identifier(value: Json): Json {
  if (typeof value !== "string") return value;
  return value.includes("@") ? value.trim().toLowerCase() : value.trim();
}

export function stableValues({ attributes }: ToldEntity, type: EntityType): Attributes {
  return Object.fromEntries(
    type.stable.flatMap((name) => {
      const value = Object.hasOwn(attributes, name) ? attributes[name] : undefined;
      const plain = typeof value === "string" ? normaliseName(value) : value;
      return plain === undefined || plain === "" ? [] : [[name, plain]];
    }),
  );
}

export function handlesOf(mention: ToldEntity, type: EntityType): Handles {
  const { key, attributes } = mention;
  const name = digest(`name\n${type.name}\n${normaliseName(mention.name)}`);
  const identifiers = type.keys
    .filter((attribute) => Object.hasOwn(attributes, attribute))
    .flatMap((attribute) =>
      [attributes[attribute] ?? []].flat().map((value) => [attribute, identifier(value)] as const),
    )
    .filter(([, value]) => value !== "");
  const stable = stableValues(mention, type);
  return {
    key: key === null ? null : digest(`key\n${type.name}\n${key}`),
    identifiers: identifiers.map((pair) => digest([type.name, ...pair])),
    name,
    likeness: `${name}~${Object.keys(stable).length > 0 ? digest(stable) : ""}`,
  };
}

/** Whether evidence speaks against the mention being of this entity: another key of one kind, or a stable attribute. */
export function speaksAgainst(profile: Profile, key: string | null, stable: Attributes): boolean {
  if (key !== null && profile.keys.some((other) => other !== key && prefixOf(other) === prefixOf(key))) return true;
  return Object.keys(stable).some(
    (name) => Object.hasOwn(profile.stable, name) && disagree(stable[name], profile.stable[name]),
  );
}

/** "1951" and "1951 02 03" agree, as one is the other told more exactly. */
function disagree(a: Json | undefined, b: Json | undefined): boolean {
  if (typeof a !== "string" || typeof b !== "string") return digest([a]) !== digest([b]);
  return !(`${a} `.startsWith(`${b} `) || `${b} `.startsWith(`${a} `));
}
