import type { Neo4jAccess } from "@erstwhile/core";
import type { GraphQLFieldResolver } from "graphql";
import { isInt, type QueryResult } from "neo4j-driver";
import { type RootArgs, type WhenArgs, whenOf } from "../graphql/arguments.ts";
import type { Context } from "../graphql/index.ts";
import { adaptCypher } from "./adapt-cypher.ts";
import type { ValueField } from "./attribute-fields.ts";
import { Guard } from "./guard.ts";
import { TIMEOUT_SECONDS } from "./limits.ts";
import type { Marks } from "./marks.ts";
import { connectionOf, type Found, type PagingArgs, pageOf } from "./paging.ts";
import type { PlainRequest } from "./plain-request.ts";

export interface AnalyticsContext {
  readonly main: Context;
  readonly neo4j: Neo4jAccess;
  readonly request: PlainRequest;
}

type Resolver<Args> = GraphQLFieldResolver<Readonly<Record<string, unknown>>, AnalyticsContext, Args>;
type Parameters = Record<string, unknown>;

/** The one statement without marks, which the library runs once in a process. */
const VERSION_PROBE =
  "CYPHER 5\nCALL dbms.components() YIELD versions, edition UNWIND versions AS version RETURN version, edition";

/** How a list or a connection, as the library returns it, becomes the page that was asked for. */
export type Shape = (found: never, args: PagingArgs) => unknown;

export function shapeOf(argumentNames: readonly string[]): Shape | undefined {
  if (argumentNames.includes("after")) return (found: Found, args) => connectionOf(found, args);
  if (argumentNames.includes("limit")) return (found: unknown[], args) => found.slice(0, pageOf(args).size);
  return undefined;
}

/** The library has no driver. All that it can reach is the `run` below, which guards each statement. */
export function rootResolver(
  library: GraphQLFieldResolver<unknown, unknown>,
  shape: Shape,
  marks: Marks,
): Resolver<RootArgs & WhenArgs & PagingArgs> {
  return async (source, args, { main, neo4j, request }, info) => {
    const plain = request.root(args, info);
    // The only way to a group, and the same as the main schema's.
    const { view } = await main.root(args);
    const run = (cypher: string, parameters: Parameters): Promise<QueryResult> => {
      if (cypher === VERSION_PROBE) return neo4j.cypher(cypher, {});
      const guard = new Guard(view, whenOf(args));
      const text = marks.expand(adaptCypher(cypher), guard);
      return neo4j.cypher(text, { ...parameters, ...guard.parameters }, TIMEOUT_SECONDS * 1000);
    };
    return shape((await library(source, plain.args, { executionContext: { run } }, plain.info)) as never, args);
  };
}

export function fieldResolver(finish: Shape | ValueField["decode"]): Resolver<PagingArgs> {
  return (source, args, { request }, info) => {
    const value = source[request.keyOf(info)];
    if (isInt(value)) return value.toNumber();
    return finish && value != null ? finish(value as never, args) : value;
  };
}
