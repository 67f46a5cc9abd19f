import type { Json } from "@erstwhile/ontology";

/** An entity as matching sees it. Every list is bounded, however often the entity is mentioned. */
export interface Party {
  readonly id: string;
  readonly type: string;
  /** The callers' keys. */
  readonly keys: readonly string[];
  /** Its spellings, the commonest first. */
  readonly names: readonly string[];
  /** The values that each attribute has had. */
  readonly values: Readonly<Record<string, readonly Json[]>>;
  /** A digest for each entity that it is related to, of the relation and that entity's key or name. */
  readonly neighbours: readonly string[];
}
