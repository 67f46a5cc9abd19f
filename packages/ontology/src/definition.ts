import type { z } from "zod";
import type { Cardinality, Ontology } from "./ontology.ts";

export interface EntityDefinition {
  readonly description?: string;
  readonly schema?: z.core.$ZodObject;
  /** Attributes that each identify the entity, such as an email address. */
  readonly keys?: readonly string[];
  /** Attributes that never change, so that a disagreement counts against a match. */
  readonly stable?: readonly string[];
  readonly graphqlName?: string;
  readonly plural?: string;
}

export interface RelationDefinition {
  readonly description?: string;
  readonly schema?: z.core.$ZodObject;
  /** The entity types that a subject can have. By default, any. */
  readonly from?: readonly string[];
  /** The entity types that an object can have. By default, any. */
  readonly to?: readonly string[];
  /** How many can hold at one time. By default, many. */
  readonly cardinality?: Cardinality;
  /** Direction means nothing. */
  readonly symmetric?: boolean;
  /** It happens rather than holds, so nothing ends it. */
  readonly event?: boolean;
  /** Relations that cannot hold between the same two entities at the same time. */
  readonly excludes?: readonly string[];
  readonly graphqlName?: string;
  readonly inverse?: string;
}

declare const declared: unique symbol;

/** An ontology whose static type remembers its definition. */
export interface TypedOntology<Entities = unknown, Relations = unknown> extends Ontology {
  readonly [declared]?: { readonly entities: Entities; readonly relations: Relations };
}
