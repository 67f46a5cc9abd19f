// What a query selects below a field, so that a resolver can read ahead or skip work.
import {
  type FieldNode,
  type GraphQLNamedType,
  type GraphQLResolveInfo,
  getNamedType,
  isInterfaceType,
  isObjectType,
  Kind,
  type SelectionSetNode,
} from "graphql";
import type { Resolver } from "./module.ts";

interface Selection {
  readonly names: Set<string>;
  readonly preloads: Set<NonNullable<Resolver["preload"]>>;
}

/** All the rows at one place in a query have the same `fieldNodes`. */
const selections = new WeakMap<readonly FieldNode[], Selection>();

/** `@skip` and `@include` are ignored, so it may hold too much, but never too little. */
export function selectionOf({ fieldNodes, fragments, returnType, schema }: GraphQLResolveInfo): Selection {
  const known = selections.get(fieldNodes);
  if (known) return known;
  const selection: Selection = { names: new Set(), preloads: new Set() };
  const visited = new Set<SelectionSetNode>();
  const visit = (set: SelectionSetNode | undefined, type: GraphQLNamedType | null | undefined): void => {
    if (!set || visited.has(set) || !(isObjectType(type) || isInterfaceType(type))) return;
    visited.add(set);
    for (const node of set.selections) {
      if (node.kind === Kind.FIELD) {
        selection.names.add(node.name.value);
        const resolver: Resolver | undefined = type.getFields()[node.name.value]?.resolve;
        if (resolver?.preload) selection.preloads.add(resolver.preload);
      } else {
        const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments[node.name.value];
        visit(
          fragment?.selectionSet,
          fragment?.typeCondition ? schema.getType(fragment.typeCondition.name.value) : type,
        );
      }
    }
  };
  for (const node of fieldNodes) visit(node.selectionSet, getNamedType(returnType));
  selections.set(fieldNodes, selection);
  return selection;
}

/** Reads what the selected fields of these rows need, after which graphql-js completes them without promises. */
export function preload<Source>(sources: Source[], info: GraphQLResolveInfo): Source[] | Promise<Source[]> {
  const pending = new Set<Promise<unknown>>();
  for (const start of selectionOf(info).preloads) {
    for (const source of sources) {
      const reading = start(source as never);
      if (reading instanceof Promise) pending.add(reading);
    }
  }
  return pending.size === 0 ? sources : Promise.all(pending).then(() => sources);
}
