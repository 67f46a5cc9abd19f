// Reads from a filter what every match must be, to choose an index by it.
import type { StringFilter } from "./requests.ts";

/** Each value of a list gets a probe of its own, in index order. Past this many, one wider probe is cheaper. */
const MAX_PROBES = 8;

/** The filter and its `and`s, at any depth, each without its own `and`. */
export function conjuncts<Filter extends { readonly and?: readonly Filter[] | null }>(filter: Filter): Filter[] {
  return [{ ...filter, and: null }, ...(filter.and ?? []).flatMap(conjuncts)];
}

/** The only values that can pass all of the filters, or undefined when they set no such limit. */
export function allowedBy(filters: readonly (StringFilter | null | undefined)[]): readonly string[] | undefined {
  const [first, ...others] = filters.flatMap((filter) => [
    ...(filter?.eq == null ? [] : [new Set([filter.eq])]),
    ...(filter?.in ? [new Set(filter.in)] : []),
  ]);
  return first && [...first].filter((value) => others.every((other) => other.has(value)));
}

export function areFew(values: readonly string[] | undefined): values is readonly string[] {
  return values !== undefined && values.length <= MAX_PROBES;
}
