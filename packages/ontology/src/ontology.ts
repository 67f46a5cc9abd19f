export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };
export type JsonObject = Readonly<Record<string, Json>>;
export type Attributes = Readonly<Record<string, Json>>;

export type Cardinality = "many" | "onePerSubject" | "onePerObject" | "oneToOne";

/** What an attribute holds, reduced to what GraphQL types, filters and prompts need to know. */
export type ValueType =
  | { readonly kind: "string" | "integer" | "number" | "boolean" | "date" | "dateTime" | "json" }
  | { readonly kind: "enum"; readonly name?: string; readonly values: readonly string[] }
  /** A list that is `unique` is a set: its order means nothing. */
  | { readonly kind: "list"; readonly item: ValueType; readonly unique?: true }
  | { readonly kind: "object"; readonly name?: string; readonly fields: readonly Field[] };

export interface Field {
  readonly name: string;
  readonly description?: string;
  readonly type: ValueType;
  /** On a field of a nested object: its schema admits null, so it may be left out even if it is required. */
  readonly nullable?: true;
}

export interface AttributeProblem {
  readonly attribute: string;
  readonly message: string;
}

export interface AttributeCheck {
  /** The attributes that passed. A null or absent one says nothing, so it is left out, and no default is filled in. */
  readonly values: Attributes;
  readonly problems: readonly AttributeProblem[];
}

/** A claim states only the attributes that it knows, so each one is checked alone and none is required. */
export interface AttributeSet {
  readonly fields: readonly Field[];
  /** The JSON Schema that declared them, if there was one. */
  readonly schema?: JsonObject;
  check(attributes: Readonly<Record<string, unknown>>): AttributeCheck;
}

export interface EntityType {
  readonly name: string;
  readonly description?: string;
  readonly attributes: AttributeSet;
  /** Attributes that each identify the entity. */
  readonly keys: readonly string[];
  /** Attributes that never change, so that a disagreement counts against a match. */
  readonly stable: readonly string[];
  readonly graphqlName?: string;
  readonly plural?: string;
}

export interface RelationType {
  readonly name: string;
  readonly description?: string;
  readonly attributes: AttributeSet;
  /** The entity types allowed at each end. Empty means any type. */
  readonly from: readonly string[];
  readonly to: readonly string[];
  readonly cardinality: Cardinality;
  readonly symmetric: boolean;
  readonly event: boolean;
  /** Mutual: if either relation declares the other, both list it here. */
  readonly excludes: readonly string[];
  readonly graphqlName?: string;
  readonly inverse?: string;
}

/** An ontology that has been checked. */
export interface Ontology {
  /** Whether undeclared entity types and relations are admitted. They take any attributes, and have no rivals. */
  readonly open: boolean;
  readonly entities: ReadonlyMap<string, EntityType>;
  readonly relations: ReadonlyMap<string, RelationType>;
}
