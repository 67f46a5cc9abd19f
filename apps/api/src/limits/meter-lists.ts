import {
  defaultFieldResolver,
  type FieldNode,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  getNamedType,
  getNullableType,
  isCompositeType,
  isIntrospectionType,
  isListType,
  isObjectType,
  Kind,
  type SelectionSetNode,
} from "graphql";
import { after } from "../graphql/module.ts";
import type { Meter } from "./meter.ts";

const metered = new WeakSet<GraphQLSchema>();
const widths = new WeakMap<FieldNode, number>();

/** Has each list of objects report its size to the request's meter. Only lists multiply, so other fields stay as fast. */
export function meterLists<Context>(schema: GraphQLSchema, meterOf: (context: Context) => Meter): void {
  if (metered.has(schema)) return;
  metered.add(schema);
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields())) {
      if (!isListType(getNullableType(field.type)) || !isCompositeType(getNamedType(field.type))) continue;
      const inner = field.resolve ?? defaultFieldResolver;
      const resolve: GraphQLFieldResolver<unknown, Context> = (source, args, context, info) =>
        after(inner(source, args, context, info), (list) =>
          Array.isArray(list) ? after(meterOf(context).complete(list.length * widthOf(info)), () => list) : list,
        );
      field.resolve = Object.assign(resolve, inner);
    }
  }
}

/** The values in one item, at most. */
function widthOf({ fieldNodes, fragments }: GraphQLResolveInfo): number {
  const count = (set: SelectionSetNode | undefined): number =>
    (set?.selections ?? []).reduce((sum, node) => {
      if (node.kind === Kind.FRAGMENT_SPREAD) return sum + count(fragments[node.name.value]?.selectionSet);
      if (node.kind === Kind.INLINE_FRAGMENT) return sum + count(node.selectionSet);
      // A page reports its own size.
      return sum + 1 + (["nodes", "edges"].includes(node.name.value) ? 0 : count(node.selectionSet));
    }, 0);
  let width = 0;
  for (const node of fieldNodes) {
    const own = widths.get(node) ?? count(node.selectionSet);
    widths.set(node, own);
    width += own;
  }
  return width;
}
