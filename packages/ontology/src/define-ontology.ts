import type { EntityDefinition, RelationDefinition, TypedOntology } from "./definition.ts";
import { ontologyFromJson } from "./ontology-from-json.ts";

type Names<T> = readonly (keyof T & string)[];
type ShapeOf<Definition> = Definition extends { schema: { shape: infer Shape } } ? Shape : unknown;
type OnlyOptionsOf<Known, Given> = { readonly [Option in Exclude<keyof Given, keyof Known>]: never };

type CheckedEntities<E> = {
  readonly [Name in keyof E]: OnlyOptionsOf<EntityDefinition, E[Name]> & {
    readonly keys?: Names<ShapeOf<E[Name]>>;
    readonly stable?: Names<ShapeOf<E[Name]>>;
  };
};

type CheckedRelations<E, R> = {
  readonly [Name in keyof R]: OnlyOptionsOf<RelationDefinition, R[Name]> & {
    readonly from?: Names<E>;
    readonly to?: Names<E>;
    readonly excludes?: readonly Exclude<keyof R & string, string extends Name ? never : Name>[];
  };
};

/** Checks a definition, and throws an OntologyError that lists every mistake in it. */
export function defineOntology<
  const E extends Readonly<Record<string, EntityDefinition>> = Record<never, never>,
  const R extends Readonly<Record<string, RelationDefinition>> = Record<never, never>,
>(definition: {
  /** Admit undeclared entity types and relations too. By default, they are refused. */
  readonly open?: boolean;
  readonly entities?: E & NoInfer<CheckedEntities<E>>;
  readonly relations?: R & NoInfer<CheckedRelations<E, R>>;
}): TypedOntology<E, R> {
  return ontologyFromJson(definition);
}
