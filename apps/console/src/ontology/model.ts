import type {
  DeclaredRelationFragment,
  DeclaredTypeFragment,
  OntologyCountsQuery,
  OntologyDefinitionQuery,
} from "../api/generated.ts";

/** Stands at an end of a relation that takes every type. No type can have this name. */
export const ANY = "*";

/** A type or a relation is not `declared` when the group uses it and the ontology does not name it. */
export interface TypeNode {
  readonly name: string;
  readonly count: number | undefined;
  readonly declared: DeclaredTypeFragment | undefined;
}

export interface RelationNode {
  readonly name: string;
  readonly count: number | undefined;
  readonly ever: number | undefined;
  readonly from: readonly string[];
  readonly to: readonly string[];
  readonly declared: DeclaredRelationFragment | undefined;
}

export interface Model {
  readonly types: readonly TypeNode[];
  readonly relations: readonly RelationNode[];
}

/** The relations that join the same types, drawn as one box so that they share their lines. */
export interface Bundle extends Pick<RelationNode, "from" | "to"> {
  readonly key: string;
  readonly relations: readonly RelationNode[];
}

export function modelOf(
  { ontology }: OntologyDefinitionQuery,
  counts: OntologyCountsQuery["groupCounts"] | undefined,
): Model {
  const entities = new Map(counts?.types.map(({ type, count }) => [type, count]));
  const facts = new Map(counts?.relations.map((each) => [each.relation, each]));
  const types = new Map(ontology.entities.map((each) => [each.name, each]));
  const relations = new Map(ontology.relations.map((each) => [each.name, each]));
  const none = counts && 0;
  const end = (names: readonly string[] = []): readonly string[] => (names.length > 0 ? names : [ANY]);
  return {
    types: [...new Set([...types.keys(), ...entities.keys()])].map((name) => ({
      name,
      count: entities.get(name) ?? none,
      declared: types.get(name),
    })),
    relations: [...new Set([...relations.keys(), ...facts.keys()])].map((name) => ({
      name,
      count: facts.get(name)?.count ?? none,
      ever: facts.get(name)?.countAtAnyTime ?? none,
      from: end(relations.get(name)?.from),
      to: end(relations.get(name)?.to),
      declared: relations.get(name),
    })),
  };
}

/** In the order of their subjects and then of their objects, which keeps most lines from crossing. */
export function bundlesOf(relations: readonly RelationNode[], order: readonly string[]): Bundle[] {
  const middle = (names: readonly string[]): number =>
    names.reduce((sum, name) => sum + order.indexOf(name), 0) / names.length;
  const bundles = new Map<string, Bundle>();
  for (const relation of relations.toSorted((a, b) => (b.ever ?? 0) - (a.ever ?? 0))) {
    const { from, to } = relation;
    const key = `${from.toSorted()} ${to.toSorted()}`;
    bundles.set(key, { key, from, to, relations: [...(bundles.get(key)?.relations ?? []), relation] });
  }
  return [...bundles.values()].sort(
    (a, b) => middle(a.from) - middle(b.from) || middle(a.to) - middle(b.to) || a.key.localeCompare(b.key),
  );
}

export function typeLabel(name: string): string {
  return name === ANY ? "Any type" : name;
}
