// The lists of entities and of facts, which the fixed and the generated fields share.
import { badInput, type EntityFilter, type FactFilter, type Sort } from "@erstwhile/core";
import type { GraphQLResolveInfo } from "graphql";
import { type PageArgs, type WhenArgs, whenOf } from "./arguments.ts";
import { type Connection, connection } from "./connection.ts";
import type { Scope } from "./context.ts";
import type { Attribute } from "./naming/value-names.ts";
import { type EntityShape, entityFilter, type FactShape, factFilter, type Where } from "./where.ts";

export interface ListArgs extends PageArgs, WhenArgs {
  readonly where?: Where | null;
  readonly sort?: Readonly<Record<string, "ASC" | "DESC" | null>> | null;
}

function sortOf<Field extends string>({ sort }: ListArgs, attributes: readonly Attribute[] = []): Sort<Field> | null {
  const [first, second] = Object.entries(sort ?? {}).filter(([, direction]) => direction !== null);
  if (second) throw badInput(`"sort" takes one field, but has "${first?.[0]}" and "${second[0]}".`);
  if (!first) return null;
  const attribute = attributes.find(({ name }) => name === first[0]);
  return { by: attribute ? { attribute: attribute.key } : (first[0] as Field), descending: first[1] === "DESC" };
}

/** The field's own conditions stay at the top, where they choose the index. */
function narrowed<Filter extends EntityFilter | FactFilter>(own: Filter, given: Filter | undefined): Filter {
  if (!given) return own;
  const overlap = Object.keys(own).some((key) => given[key as keyof Filter] != null);
  return overlap ? { ...own, and: [given] } : { ...given, ...own };
}

export function entityList(
  scope: Scope,
  args: ListArgs,
  info: GraphQLResolveInfo,
  own: EntityFilter = {},
  shape?: EntityShape,
): Promise<Connection> {
  const where = narrowed(own, entityFilter(args.where, shape));
  const sort = sortOf<"name">(args, shape?.attributes);
  return connection(scope, args, info, (page) => scope.context.read("entities", { ...page, where, sort }));
}

export function factList(
  scope: Scope,
  args: ListArgs,
  info: GraphQLResolveInfo,
  own: FactFilter = {},
  shape?: FactShape,
  parent?: string,
): Promise<Connection> {
  const where = narrowed(own, factFilter(args.where, shape));
  const sort = sortOf<"validFrom" | "validTo" | "recordedFrom">(args, shape?.attributes);
  const via = parent ?? where.entity ?? where.subject ?? where.object ?? undefined;
  const request = { ...whenOf(args), where, sort };
  return connection(scope, args, info, (page) => scope.context.read("facts", { ...page, ...request }), via);
}
