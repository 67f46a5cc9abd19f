import type { NamedValue } from "../naming/value-names.ts";

/** Null for a value that its field cannot show. An earlier `knownAt` has those, once an attribute has changed its type. */
export function shownAs(type: NamedValue, value: unknown): unknown {
  if (type.kind === "list") return Array.isArray(value) ? value.map((item) => shownAs(type.item, item)) : null;
  return fits(type, value) ? value : null;
}

function fits(type: NamedValue, value: unknown): boolean {
  switch (type.kind) {
    case "string":
    case "number":
    case "boolean":
      return typeof value === type.kind;
    case "integer":
      return Number.isSafeInteger(value);
    case "enum":
      return typeof value === "string" && type.values.has(value);
    case "date":
      return typeof value === "string" && /^\d{4}-\d\d-\d\d$/.test(value) && !Number.isNaN(Date.parse(value));
    case "dateTime":
      return typeof value === "string" && /^\d{4}-\d\d-\d\dT.+Z$/.test(value) && !Number.isNaN(Date.parse(value));
    case "object":
      return typeof value === "object" && !Array.isArray(value);
    default:
      return true;
  }
}
