import { DateTime } from "luxon";
import type { Field, Json, ValueType } from "../ontology.ts";
import { suggest } from "../suggest.ts";
import { isRecord, show, type UnknownRecord } from "../values.ts";
import { type Path, ValueProblem } from "./value-problem.ts";

const MAX_DEPTH = 64;
export const ANY_JSON: ValueType = { kind: "json" };

/** What becomes of a nested object's nullable fields that have no value. Validators want nulls; stores want none. */
type Absent = "null" | "omit";

/** A plain JSON copy in which equal values are written alike. Throws a ValueProblem if there is no such copy. */
export function canonical(value: unknown, type: ValueType, absent: Absent, path: Path = []): Json {
  if (type.kind === "dateTime" && (typeof value === "string" || value instanceof Date)) return instant(value, path);
  if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
  if (typeof value === "number" && Number.isFinite(value)) return value === 0 ? 0 : value;
  if (path.length >= MAX_DEPTH) throw new ValueProblem(`is nested more than ${MAX_DEPTH} levels deep.`);
  if (Array.isArray(value)) {
    const itemType = type.kind === "list" ? type.item : ANY_JSON;
    const items = Array.from(value, (item, index) => canonical(item, itemType, absent, [...path, index]));
    return type.kind === "list" && type.unique ? asSet(items) : items;
  }
  if (!isRecord(value)) throw new ValueProblem(`is ${show(value)}, which JSON cannot hold.`, path);
  // Validators skip this key or drop it without a word.
  if (Object.hasOwn(value, "__proto__")) throw new ValueProblem('has the reserved key "__proto__".', path);
  if (type.kind === "object") return declaredObject(value, type.fields, absent, path);
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return Object.fromEntries(keys.sort().map((key) => [key, canonical(value[key], ANY_JSON, absent, [...path, key])]));
}

export function undeclared(name: string, fields: readonly Field[], path: Path = []): ValueProblem {
  const names = fields.map((field) => field.name);
  const declared = names.length === 0 ? " This type has no attributes." : ` Declared: ${names.join(", ")}.`;
  return new ValueProblem(`is not declared.${suggest(name, names) || declared}`, path);
}

function declaredObject(value: UnknownRecord, fields: readonly Field[], absent: Absent, path: Path): Json {
  const stranger = Object.keys(value).find((key) => value[key] != null && !fields.some(({ name }) => name === key));
  if (stranger !== undefined) throw undeclared(stranger, fields, [...path, stranger]);
  const entries: [string, Json][] = [];
  for (const { name, type, nullable } of fields) {
    const item = Object.hasOwn(value, name) ? value[name] : undefined;
    if (item != null) entries.push([name, canonical(item, type, absent, [...path, name])]);
    else if (nullable && absent === "null") entries.push([name, null]);
  }
  const object = Object.fromEntries(entries.sort(byKey));
  // Zod would take an inherited member for the value of an absent field such as "constructor".
  const shadowed = absent === "null" && fields.some(({ name }) => name in Object.prototype);
  return shadowed ? Object.setPrototypeOf(object, null) : object;
}

function asSet(items: readonly Json[]): Json {
  return [...new Map(items.map((item) => [JSON.stringify(item), item]))].sort(byKey).map(([, item]) => item);
}

function byKey([a]: readonly [string, Json], [b]: readonly [string, Json]): number {
  return a < b ? -1 : 1;
}

/** Fixed-width UTC, so that text order is time order. */
function instant(value: string | Date, path: Path): string {
  const text = typeof value === "string" ? value : (value.toJSON() ?? "");
  // Without a whole date in front, Luxon would read a bare time as today's.
  const iso = /^\d{4}-\d\d-\d\d/.test(text) && DateTime.fromISO(text.replace(" ", "T"), { zone: "utc" }).toISO();
  if (iso) return iso;
  throw new ValueProblem(`must be a date and time such as "2024-03-04T09:30:00Z", but is ${show(text)}.`, path);
}
