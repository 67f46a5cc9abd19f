import type { Attributes, EntityType, Json } from "@erstwhile/ontology";
import { digest } from "../ids.ts";
import type { MentionRow } from "../store/rows.ts";
import { identifier } from "./match/identifiers.ts";
import { normaliseName } from "./normalise-name.ts";

/** How a mention describes its entity. */
export type Description = Pick<MentionRow, "name" | "key" | "attributes">;

/** The ways to find the entity that a mention is of, surest first. */
export interface Handles {
  readonly key: string | null;
  readonly identifiers: readonly string[];
  readonly name: string;
  /** Shared by the mentions that look exactly alike. */
  readonly likeness: string;
  /** Whether it has stable attributes and no key, so that its likeness is what tells it from its namesakes. */
  readonly distinctive: boolean;
}

export function plainValue(value: Json): Json {
  return typeof value === "string" ? normaliseName(value) : value;
}

export function stableValues({ attributes }: Description, type: EntityType): Attributes {
  return Object.fromEntries(
    type.stable.flatMap((name) => {
      const plain = Object.hasOwn(attributes, name) ? plainValue(attributes[name] ?? "") : "";
      return plain === "" ? [] : [[name, plain]];
    }),
  );
}

export function keyHandle(type: string, key: string): string {
  return digest(`key\n${type}\n${key}`);
}

export function nameHandle(type: string, name: string): string {
  return digest(`name\n${type}\n${normaliseName(name)}`);
}

export function handlesOf(mention: Description, type: EntityType): Handles {
  const { key, attributes } = mention;
  const name = nameHandle(type.name, mention.name);
  const identifiers = type.keys
    .filter((attribute) => Object.hasOwn(attributes, attribute))
    .flatMap((attribute) =>
      [attributes[attribute] ?? []].flat().map((value) => [attribute, identifier(value)] as const),
    )
    .filter(([, value]) => value !== "");
  const stable = stableValues(mention, type);
  const hasStable = Object.keys(stable).length > 0;
  return {
    key: key === null ? null : keyHandle(type.name, key),
    identifiers: identifiers.map((pair) => digest([type.name, ...pair])),
    name,
    likeness: `${name}~${hasStable ? digest(stable) : ""}`,
    distinctive: hasStable && key === null,
  };
}
