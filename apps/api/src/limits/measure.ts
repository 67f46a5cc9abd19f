// Runs before validation, some of whose rules take quadratic time, so it trusts nothing about the document.
import { ErstwhileError } from "@erstwhile/core";
import {
  type DocumentNode,
  type ExecutableDefinitionNode,
  type FieldNode,
  isExecutableDefinitionNode,
  Kind,
  type SelectionSetNode,
  type ValueNode,
} from "graphql";
import { checkNesting, exceeded, type Limits } from "./limits.ts";

/** A field that gives a page size, and those below it that do. */
export interface Paged {
  readonly size: ValueNode;
  readonly below: Paged[];
}

/** A place in the answer. Validation compares every two selections that land on the same one. */
interface Place {
  selections: number;
  weight: number;
  readonly depth: number;
  readonly inIntrospection: boolean;
  readonly below: Map<string, Place>;
}

const MOST_COMPARISONS = 200_000;
/** Introspection is not counted while it runs, and each alias in it can repeat much of the schema. */
const MOST_INTROSPECTION_ALIASES = 20;

const placeAt = (depth: number, inIntrospection: boolean): Place => ({
  selections: 0,
  weight: 0,
  depth,
  inIntrospection,
  below: new Map(),
});

/** Refuses a document that is too large with its fragments written out. Returns the page sizes of each definition. */
export function measure(document: DocumentNode, limits: Limits): Map<ExecutableDefinitionNode, Paged[]> {
  const definitions = document.definitions.filter(isExecutableDefinitionNode);
  const fragments = new Map(
    definitions.filter((each) => each.kind === Kind.FRAGMENT_DEFINITION).map((each) => [each.name.value, each]),
  );
  const [reached, entered] = [new Set<ExecutableDefinitionNode>(), new Set<ExecutableDefinitionNode>()];
  const weights = new Map<FieldNode, number>();
  let [selections, aliases, introspectionAliases, comparisons] = [0, 0, 0, 0];

  const land = (parent: Place, key: string, weight: number, introspects = false): Place => {
    if (++selections > limits.fields)
      throw exceeded(
        limits,
        "fields",
        "A query can have at most # fields and spreads, with its fragments written out.",
      );
    const place = parent.below.get(key) ?? placeAt(parent.depth + 1, parent.inIntrospection || introspects);
    parent.below.set(key, place);
    comparisons += (place.weight + place.selections++ * weight) / 2;
    place.weight += weight;
    if (comparisons <= MOST_COMPARISONS) return place;
    throw new ErstwhileError("LIMIT_EXCEEDED", "The query selects the same fields too many times. Select each once.");
  };

  const visitField = (field: FieldNode, parent: Place, pages: Paged[], nesting: number): void => {
    const { alias, name, arguments: args = [] } = field;
    const weight = weights.get(field) ?? 1 + (args.length && JSON.stringify(args).length / 20);
    weights.set(field, weight);
    const place = land(parent, (alias ?? name).value, weight, name.value === "__schema" || name.value === "__type");
    if (place.depth > limits.depth) throw exceeded(limits, "depth", "A query can be at most # fields deep.");
    if (alias && ++aliases > limits.aliases) throw exceeded(limits, "aliases", "A query can have at most # aliases.");
    if (alias && place.inIntrospection && ++introspectionAliases > MOST_INTROSPECTION_ALIASES) {
      const message = `Introspection can have at most ${MOST_INTROSPECTION_ALIASES} aliases.`;
      throw new ErstwhileError("LIMIT_EXCEEDED", message);
    }
    const size = args.find((each) => each.name.value === "first" || each.name.value === "limit")?.value;
    const below = size ? [] : pages;
    if (size) pages.push({ size, below });
    if (field.selectionSet) visit(field.selectionSet, place, below, nesting + 1);
  };

  const visit = (set: SelectionSetNode, place: Place, pages: Paged[], nesting: number): void => {
    checkNesting(nesting);
    for (const selection of set.selections) {
      if (selection.kind === Kind.FIELD) {
        visitField(selection, place, pages, nesting);
        continue;
      }
      land(place, "...", 1);
      if (selection.kind === Kind.INLINE_FRAGMENT) visit(selection.selectionSet, place, pages, nesting + 1);
      else enter(fragments.get(selection.name.value), place, pages, nesting + 1);
    }
  };

  const enter = (node: ExecutableDefinitionNode | undefined, place: Place, pages: Paged[], nesting: number): void => {
    // Validation reports unknown fragments and cycles.
    if (!node || entered.has(node)) return;
    reached.add(node);
    entered.add(node);
    visit(node.selectionSet, place, pages, nesting);
    entered.delete(node);
  };

  const result = new Map<ExecutableDefinitionNode, Paged[]>();
  // Fragments that no operation uses are validated too.
  for (const definition of [...definitions.filter(({ kind }) => kind === Kind.OPERATION_DEFINITION), ...definitions]) {
    if (reached.has(definition)) continue;
    const pages: Paged[] = [];
    enter(definition, placeAt(0, false), pages, 1);
    result.set(definition, pages);
  }
  return result;
}
