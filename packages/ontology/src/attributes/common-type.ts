import { isDeepStrictEqual } from "node:util";
import type { ValueType } from "../ontology.ts";
import { ANY_JSON } from "./canonical.ts";

/** The narrowest type that holds a value of any of these. */
export function commonType(types: readonly ValueType[]): ValueType | undefined {
  const [first] = types;
  if (types.every((type) => isDeepStrictEqual(type, first))) return first;
  if (types.every((type) => type.kind === "enum")) {
    return { kind: "enum", values: [...new Set(types.flatMap((type) => type.values))] };
  }
  const allOf = (...kinds: ValueType["kind"][]): boolean => types.every(({ kind }) => kinds.includes(kind));
  if (allOf("integer", "number")) return { kind: "number" };
  return allOf("string", "enum", "date", "dateTime") ? { kind: "string" } : ANY_JSON;
}
