import type { GraphQLResolveInfo, GraphQLScalarTypeConfig } from "graphql";
import type { Context, Seen } from "./context.ts";

export interface Resolver {
  (source: never, args: never, context: Context, info: GraphQLResolveInfo): unknown;
  /** Starts the read that this field needs, so that a list can finish it for all its rows at once. See `preload`. */
  readonly preload?: (source: never) => unknown;
}

/**
 * One feature of the schema. It may `extend` another module's types. What it adds to `Entity`, `Fact`, their inputs or
 * their root fields also appears on every type that is generated from the ontology.
 */
export interface Module {
  readonly typeDefs: string;
  /** By type and field. An interface's resolvers serve all the types that implement it. */
  readonly resolvers?: Readonly<Record<string, Readonly<Record<string, Resolver>>>>;
  readonly scalars?: Readonly<Record<string, Omit<GraphQLScalarTypeConfig<unknown, unknown>, "name">>>;
}

/** Resolvers for the fields that are a row's own columns. */
export function columns<Row>(...names: readonly (keyof Row & string)[]): Record<string, Resolver> {
  return Object.fromEntries(names.map((name) => [name, ({ row }: Seen<Row>): unknown => row[name]]));
}

export function preloading<Source>(
  preload: (source: Source) => unknown,
  resolve: (source: Source) => unknown,
): Resolver {
  return Object.assign((source: Source): unknown => resolve(source), { preload });
}

/** Stays synchronous when the value is at hand: a promise for each row would cost more than the read. */
export function after<Value, Result>(
  value: Value | Promise<Value>,
  next: (value: Value) => Result,
): Result | Promise<Result> {
  return value instanceof Promise ? value.then(next) : next(value);
}
