import { jsonProperty } from "@erstwhile/core";
import type { Attributes } from "@erstwhile/ontology";
import { valueIn } from "../graphql/generated/attribute-types.ts";
import type { Attribute, NamedValue } from "../graphql/naming/value-names.ts";
import type { Expansion } from "./marks.ts";
import type { AnalyticsNames } from "./names.ts";

/** A field that holds a value: its GraphQL type, the Cypher that reads it, and how to decode what that returns. */
export interface ValueField {
  readonly name: string;
  readonly type: string;
  readonly description?: string;
  readonly read: Expansion;
  readonly decode?: (stored: never) => unknown;
}

/** The library's Int has 32 bits and its BigInt is text, while a Float holds all 53. Days sort as their text does. */
const SCALARS: Readonly<Record<string, string>> = {
  string: "String",
  integer: "Float",
  number: "Float",
  boolean: "Boolean",
  date: "String",
  dateTime: "DateTime",
};

export function attributeField(
  { key, name, description, value }: Attribute,
  owner: "entity" | "fact",
  enums: AnalyticsNames["enums"],
): ValueField {
  const leafOf = (each: NamedValue): string | undefined =>
    each.kind === "enum" ? enums.get(each) : SCALARS[each.kind];
  const either = (asText: boolean, ofFact: Expansion): Expansion =>
    owner === "fact" ? ofFact : (guard, node) => guard.entityValue(node, key, asText);

  const leaf = leafOf(value);
  if (leaf !== undefined) {
    const stored = either(false, (guard, fact) => guard.factScalar(fact, key));
    const read: Expansion = leaf === "DateTime" ? (...at) => `datetime(${stored(...at)}).epochMillis` : stored;
    return { name, description, type: leaf, read };
  }
  const item = value.kind === "list" ? leafOf(value.item) : undefined;
  if (item !== undefined) {
    return {
      name,
      description,
      type: `[${item === "DateTime" ? "String" : item}!]`,
      read: either(false, (guard, fact) => guard.factCell(fact, jsonProperty("attributes", key))),
      decode: (items: string[]) => items.map((text) => JSON.parse(text)),
    };
  }
  return {
    name,
    description,
    type: "JSON",
    read: either(true, (guard, fact) => guard.factCell(fact, "attributes")),
    decode: (text: string) => (owner === "fact" ? valueIn(JSON.parse(text) as Attributes, key) : JSON.parse(text)),
  };
}
