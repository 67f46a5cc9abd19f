// Static types drawn from an ontology. `O` is `typeof ontology`.
import type { z } from "zod";
import type { TypedOntology } from "./definition.ts";

type Entities<O> = O extends TypedOntology<infer E, unknown> ? E : never;
type Relations<O> = O extends TypedOntology<unknown, infer R> ? R : never;

export type EntityName<O> = keyof Entities<O> & string;
export type RelationName<O> = keyof Relations<O> & string;

type Stored<Definition> = Definition extends { schema: infer S }
  ? { readonly [Name in keyof z.output<S>]?: NonNullable<z.output<S>[Name]> }
  : Record<string, never>;

type Sent<Definition> = Definition extends { schema: infer S }
  ? { readonly [Name in keyof z.input<S>]?: z.input<S>[Name] | null }
  : Record<string, never>;

/** The attributes of an entity as they are read back: any may be unknown, and none is null. */
export type EntityAttributes<O, Type extends EntityName<O>> = Stored<Entities<O>[Type]>;
export type FactAttributes<O, Relation extends RelationName<O>> = Stored<Relations<O>[Relation]>;

/** An entity to write, of one declared type or of any. */
export type EntityInputOf<O, Type extends EntityName<O> = EntityName<O>> = {
  [T in Type]: {
    readonly type: T;
    readonly name: string;
    readonly key?: string | null;
    readonly attributes?: Sent<Entities<O>[T]> | null;
    readonly attributesFrom?: string | null;
  };
}[Type];

type End<O, Definition, Side extends string> =
  Definition extends Record<Side, readonly [infer First, ...infer Rest]>
    ? (First | Rest[number]) & EntityName<O>
    : EntityName<O>;

/** A fact to write, of one declared relation or of any. */
export type FactInputOf<O, Relation extends RelationName<O> = RelationName<O>> = {
  [R in Relation]: {
    readonly subject: EntityInputOf<O, End<O, Relations<O>[R], "from">>;
    readonly relation: R;
    readonly object: EntityInputOf<O, End<O, Relations<O>[R], "to">>;
    readonly sentence?: string | null;
    readonly quote?: string | null;
    readonly validFrom?: string | null;
    readonly validTo?: string | null;
    readonly attributes?: Sent<Relations<O>[R]> | null;
  };
}[Relation];
