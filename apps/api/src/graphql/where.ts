// Turns `where` arguments, which use GraphQL names, into the graph's filters, which use the ontology's.
import {
  type AttributeFilters,
  type EntityFilter,
  type FactFilter,
  formatMoment,
  parseMoment,
  type RelatedFilter,
  type ValueFilter,
} from "@erstwhile/core";
import { whenOf } from "./arguments.ts";
import type { End } from "./naming/names.ts";
import type { Attribute } from "./naming/value-names.ts";

export type Where = Readonly<Record<string, unknown>>;

/** What a generated `where` has beyond `EntityWhere`. */
export interface EntityShape {
  readonly attributes: readonly Attribute[];
  readonly related: ReadonlyMap<string, { readonly end: End; readonly fact: FactShape }>;
}

/** What a generated `where` has beyond `FactWhere`. An end has a shape when only one type can be there. */
export interface FactShape {
  readonly relation: string;
  readonly attributes: readonly Attribute[];
  readonly subject?: EntityShape;
  readonly object?: EntityShape;
}

/** Stored times are UTC text of one width, and are compared as text. */
function asStored(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(asStored);
  return typeof value === "string" ? formatMoment(parseMoment(value).at) : value;
}

function attributeFilters(where: Where, attributes: readonly Attribute[] = []): AttributeFilters | undefined {
  const filters = attributes.flatMap(({ key, name, value }): [string, ValueFilter][] => {
    const filter = Object.hasOwn(where, name) && (where[name] as ValueFilter | null);
    if (!filter) return [];
    if ((value.kind === "list" ? value.item : value).kind !== "dateTime") return [[key, filter]];
    return [[key, Object.fromEntries(Object.entries(filter).map(([test, time]) => [test, asStored(time)]))]];
  });
  return filters.length > 0 ? Object.fromEntries(filters) : undefined;
}

function logic<Filter>(
  where: Where,
  convert: (where: Where) => Filter | undefined,
): { and?: Filter[]; or?: Filter[]; not?: Filter } {
  const each = (list: unknown): Filter[] | undefined =>
    (list as Where[] | null)?.flatMap((item) => convert(item) ?? []);
  return { and: each(where.and), or: each(where.or), not: convert(where.not as Where) };
}

export function entityFilter(given: unknown, shape?: EntityShape): EntityFilter | undefined {
  if (given == null) return undefined;
  const where = given as Where;
  const { id, type, name, alias, key } = where as EntityFilter;
  const { and = [], ...rest } = logic(where, (inner) => entityFilter(inner, shape));
  const related: RelatedFilter[] = [];
  for (const [field, value] of Object.entries(where)) {
    const side = shape?.related.get(field);
    if (!side || value == null) continue;
    const hop = value as Where;
    const { fact, end } = side;
    const [near, far] = end === "object" ? (["object", "subject"] as const) : (["subject", "object"] as const);
    related.push({
      ...whenOf(hop),
      relation: fact.relation,
      direction: end === "object" ? "IN" : "OUT",
      attributes: attributeFilters(hop, fact.attributes),
      entity: entityFilter(end === "either" ? hop.other : hop[far], fact[far]),
    });
    const itself = entityFilter(hop[near], fact[near]);
    if (itself) and.push(itself);
  }
  return {
    ...rest,
    id,
    type,
    name,
    alias,
    key,
    attributes: attributeFilters(where, shape?.attributes),
    and: and.length > 0 ? and : undefined,
    related: related.length > 0 ? related : undefined,
  };
}

export function factFilter(given: unknown, shape?: FactShape): FactFilter | undefined {
  if (given == null) return undefined;
  const where = given as Where;
  const { relation, subject, object, entity, disputed } = where as FactFilter;
  return {
    ...logic(where, (inner) => factFilter(inner, shape)),
    relation,
    subject,
    object,
    entity,
    disputed,
    subjectIs: entityFilter(where.subjectWhere, shape?.subject),
    objectIs: entityFilter(where.objectWhere, shape?.object),
    attributes: attributeFilters(where, shape?.attributes),
  };
}
