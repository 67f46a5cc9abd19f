import type { Json } from "@erstwhile/ontology";

/** The kind of a caller's key. Two keys of one kind are two entities. */
export function prefixOf(key: string): string {
  return key.slice(0, key.indexOf(":") + 1);
}

/** Email addresses ignore case. Other identifiers may not. */
export function identifier(value: Json): Json {
  if (typeof value !== "string") return value;
  return value.includes("@") ? value.trim().toLowerCase() : value.trim();
}
