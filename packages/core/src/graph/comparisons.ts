// The leaves of a filter.
import { normaliseName } from "../identity/normalise-name.ts";
import type { Condition, JsonTerm, Where } from "../store/query.ts";
import type { Column, TableName } from "../store/tables.ts";
import type { StringFilter, ValueFilter } from "./requests.ts";

export function text<T extends TableName>(column: Column<T>, filter: StringFilter | null | undefined): Condition<T>[] {
  const conditions: Condition<T>[] = [];
  if (filter?.eq != null) conditions.push({ where: { [column]: filter.eq } as Where<T> });
  if (filter?.in) conditions.push({ where: { [column]: { in: filter.in } } as Where<T> });
  if (filter?.contains != null) conditions.push({ term: column, contains: filter.contains });
  return conditions;
}

export function normalised(filter: StringFilter): StringFilter {
  return {
    eq: filter.eq && normaliseName(filter.eq),
    in: filter.in?.map(normaliseName),
    contains: filter.contains && normaliseName(filter.contains),
  };
}

/** `held` turns a condition on the row that holds the value into one on the row that is being filtered. */
export function value<T extends TableName, Holder extends TableName>(
  term: JsonTerm<Holder>,
  filter: ValueFilter,
  held: (condition: Condition<Holder>) => Condition<T>,
): Condition<T>[] {
  const all: Condition<Holder>[] = [];
  if (filter.eq != null) all.push({ term, range: { in: [filter.eq] } });
  for (const name of ["in", "gt", "gte", "lt", "lte"] as const) {
    if (filter[name] != null) all.push({ term, range: { [name]: filter[name] } });
  }
  if (filter.contains != null) all.push({ term, contains: filter.contains });
  if (filter.includes != null) all.push({ term, includes: filter.includes });
  if (filter.exists) all.push({ term, holds: "anything" });
  const conditions = all.length > 0 ? [held({ all })] : [];
  if (filter.exists === false) conditions.push({ not: held({ term, holds: "anything" }) });
  return conditions;
}
