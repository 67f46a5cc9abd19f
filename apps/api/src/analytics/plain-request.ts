// The library reads a root field's whole selection itself, and mishandles some aliases and sorts. It is given an equal
// request with no fragments and none of the caller's aliases, whose arguments are checked and in normal form.
import {
  assertInputObjectType,
  type FieldNode,
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLResolveInfo,
  getArgumentValues,
  getNamedType,
  isObjectType,
  Kind,
  type NameNode,
} from "graphql";
import { collectSubfields } from "graphql/execution/collectFields.js";
import { Budget } from "./limits.ts";
import { normaliseFilter } from "./normalise-filter.ts";
import { type PagingArgs, pageOf } from "./paging.ts";

type Field = GraphQLField<unknown, unknown>;
type Values = Record<string, unknown>;
type Args = PagingArgs & { readonly where?: Values | null; readonly sort?: readonly Values[] | null };

/** How far a field is from the root: in facts followed, and as the product of the page sizes above it. */
interface Depth {
  readonly hops: number;
  readonly rows: number;
}

const nameNode = (value: string): NameNode => ({ kind: Kind.NAME, value });

/** `[{ name: ASC, age: null }, { node: { id: DESC } }]` as one key in each item. */
function sortKeys(sort: Values): Values[] {
  return Object.entries(sort).flatMap(([key, value]): Values[] => {
    if (value === null) return [];
    return typeof value === "object"
      ? sortKeys(value as Values).map((inner) => ({ [key]: inner }))
      : [{ [key]: value }];
  });
}

/** One for each GraphQL request. */
export class PlainRequest {
  readonly #budget = new Budget();
  readonly #keysByCall = new Map<string, string>();
  readonly #keysByNode = new Map<FieldNode | undefined, string>();
  readonly #variables: Values = {};

  /** What to call the library's root resolver with. */
  root(args: Args, info: GraphQLResolveInfo): { args: Args; info: GraphQLResolveInfo } {
    const field = info.parentType.getFields()[info.fieldName] as Field;
    const plain = this.#arguments(field, args, 0);
    const node = this.#field(field, plain, info.fieldNodes, info, { hops: 0, rows: 1 });
    return { args: plain, info: { ...info, fieldNodes: [node], variableValues: this.#variables } };
  }

  /** Where a field's value is in the row that the library returned for its parent. */
  keyOf(info: GraphQLResolveInfo): string {
    return this.#keysByNode.get(info.fieldNodes[0]) ?? info.fieldName;
  }

  #arguments(field: Field, args: Args, hops: number): Args {
    const typeOf = (name: string): unknown => getNamedType(field.args.find((arg) => arg.name === name)?.type);
    this.#budget.pattern(hops);
    const { start, size } = pageOf(args);
    const where = args.where && normaliseFilter(args.where, assertInputObjectType(typeOf("where")), this.#budget);
    // The id settles ties, so that pages neither overlap nor leave gaps.
    const byId = "id" in assertInputObjectType(typeOf("sort")).getFields() ? { id: "ASC" } : { edge: { id: "ASC" } };
    const sort = [...(args.sort ?? []).flatMap(sortKeys), byId];
    // To the library, a size of 0 means no limit. The resolvers cut the one row off again.
    const most = Math.max(size, 1);
    const page = typeOf("limit") ? { limit: most, offset: start } : { first: most, after: args.after };
    return Object.fromEntries(Object.entries({ where, sort, ...page }).filter(([, value]) => value));
  }

  #field(field: Field, args: Args, nodes: readonly FieldNode[], info: GraphQLResolveInfo, above: Depth): FieldNode {
    this.#budget.part();
    const node: FieldNode = { kind: Kind.FIELD, name: nameNode(field.name) };
    const type = getNamedType(field.type);
    if (!isObjectType(type)) return node;

    const depth = { hops: above.hops, rows: above.rows * (args.first ?? args.limit ?? 1) };
    this.#budget.rows(depth.rows);
    const wanted = this.#wanted(type, nodes, info);
    // A nested list is sorted after it is projected, so it must hold what it is sorted by.
    const sortedBy = args.limit ? (args.sort ?? []).flatMap(Object.keys) : [];
    // Cypher has no empty projection, which `{ __typename }` would ask for.
    const needed = wanted.size > 0 ? sortedBy : [...sortedBy, ...Object.keys(type.getFields()).slice(0, 1)];
    for (const name of needed) if (!wanted.has(name)) wanted.set(name, { name, args: {}, nodes: [] });

    const selections = [...wanted].map(([key, each]): FieldNode => {
      const inner = type.getFields()[each.name] as Field;
      if (inner.args.length === 0) return this.#field(inner, {}, each.nodes, info, depth);
      const plain = this.#arguments(inner, each.args, depth.hops + 1);
      const list = this.#field(inner, plain, each.nodes, info, { ...depth, hops: depth.hops + 1 });
      return { ...list, alias: nameNode(key), arguments: this.#asVariables(key, plain) };
    });
    return { ...node, selectionSet: { kind: Kind.SELECTION_SET, selections } };
  }

  /** The fields below `nodes`, with those that differ only in their alias as one. */
  #wanted(
    type: GraphQLObjectType,
    nodes: readonly FieldNode[],
    { schema, fragments, variableValues }: GraphQLResolveInfo,
  ): Map<string, { name: string; args: Args; nodes: FieldNode[] }> {
    const wanted = new Map<string, { name: string; args: Args; nodes: FieldNode[] }>();
    for (const node of [...collectSubfields(schema, fragments, variableValues, type, nodes).values()].flat()) {
      const name = node.name.value;
      const field = type.getFields()[name];
      if (!field) continue;
      const args = getArgumentValues(field, node, variableValues);
      const key = field.args.length === 0 ? name : this.#keyFor(node, JSON.stringify([type.name, name, args]));
      const same = wanted.get(key) ?? { name, args, nodes: [] as FieldNode[] };
      same.nodes.push(node);
      wanted.set(key, same);
    }
    return wanted;
  }

  #keyFor(node: FieldNode, call: string): string {
    // No field's name starts with two underscores.
    const key = this.#keysByCall.get(call) ?? `__${this.#keysByCall.size}`;
    this.#keysByCall.set(call, key);
    this.#keysByNode.set(node, key);
    return key;
  }

  #asVariables(key: string, args: Args): FieldNode["arguments"] {
    return Object.entries(args).map(([name, value]) => {
      this.#variables[key + name] = value;
      return { kind: Kind.ARGUMENT, name: nameNode(name), value: { kind: Kind.VARIABLE, name: nameNode(key + name) } };
    });
  }
}
