import type { AttributeSet, Attributes, ValueType } from "@erstwhile/ontology";
import { checkAttributes, spellingOf } from "../ingest/told.ts";

/** One attribute that the model wrote as text, read by its declared type and checked. Empty if it has no value. */
export function readAttribute(label: string, text: string, set: AttributeSet): Attributes {
  if (text === "" || text === "null") return {};
  const names = set.fields.map((field) => field.name);
  const name = spellingOf(label, names) ?? label;
  const type = set.fields.find((field) => field.name === name)?.type ?? { kind: "json" };
  return checkAttributes({ [name]: parsed(text, type) }, set);
}

/** Text that is not of the type stays text, for the check to refuse in its own words. */
function parsed(text: string, type: ValueType): unknown {
  if (type.kind === "string" || type.kind === "date" || type.kind === "dateTime") return text;
  if (type.kind === "enum") return spellingOf(text, type.values) ?? text;
  if (type.kind === "list" && !text.startsWith("[")) return [parsed(text, type.item)];
  try {
    const value: unknown = JSON.parse(text);
    // With no declared type, a version such as 1.10 or a long id is no number.
    return type.kind === "json" && typeof value === "number" && String(value) !== text ? text : value;
  } catch {
    return text;
  }
}
