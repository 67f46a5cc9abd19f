// What readers ask. Everywhere, a null means the same as leaving the field out, and all given fields must hold.
import type { DecisionKind, DecisionStatus } from "../store/rows.ts";
import type { Moment } from "../time/moment.ts";
import type { Entity } from "./results.ts";
import type { View } from "./view.ts";

type Optional<Fields> = { readonly [Name in keyof Fields]?: Fields[Name] | null };
type Scalar = string | number | boolean;
type Logic<Filter> = { and: readonly Filter[]; or: readonly Filter[]; not: Filter };

/** `eq` and `in` are exact. `contains` ignores case; in a name it also ignores punctuation and spacing. */
export type StringFilter = Optional<{ eq: string; in: readonly string[]; contains: string }>;

export type ValueFilter = Optional<{
  eq: Scalar;
  in: readonly Scalar[];
  gt: string | number;
  gte: string | number;
  lt: string | number;
  lte: string | number;
  /** Text that holds this, whatever its case. */
  contains: string;
  /** A list that has this item. */
  includes: Scalar;
  /** Whether the attribute has a value. */
  exists: boolean;
}>;

/** By the attribute's name in the ontology. */
export type AttributeFilters = Readonly<Record<string, ValueFilter | null | undefined>>;

export type Validity = "VALID" | "ENDED" | "UPCOMING" | "ALL";

/** `[from, to)`. When the year, month or day of `to` contains `from`, it runs to the end of that unit. */
export type Interval = Optional<{ from: Moment; to: Moment }>;

/** With neither, the facts that are valid at `asOf`. `during` takes the place of that default. */
export type When = Optional<{ validity: Validity; during: Interval }>;

/** The entity has at least one such fact. */
export interface RelatedFilter extends When {
  readonly relation: string;
  /** `OUT` when the entity is the subject. A symmetric relation ignores it. */
  readonly direction: "OUT" | "IN";
  /** The fact's attributes. */
  readonly attributes?: AttributeFilters | null;
  /** The entity at the other end. */
  readonly entity?: EntityFilter | null;
}

export interface EntityFilter
  extends Optional<
    Logic<EntityFilter> & {
      id: StringFilter;
      type: StringFilter;
      /** The name that it has at `asOf`. */
      name: StringFilter;
      /** Any spelling of its name, without regard to case, punctuation and spacing. */
      alias: StringFilter;
      /** Any of the keys that callers have given it. */
      key: StringFilter;
      attributes: AttributeFilters;
      related: readonly RelatedFilter[];
    }
  > {}

/** UTC milliseconds, both included. */
export type Between = Optional<{ gte: number; lte: number }>;

/** For a symmetric relation, the subject and the object may be either way round. */
export interface FactFilter
  extends Optional<
    Logic<FactFilter> & {
      relation: StringFilter;
      subject: string;
      object: string;
      /** The id at either end. */
      entity: string;
      subjectIs: EntityFilter;
      objectIs: EntityFilter;
      attributes: AttributeFilters;
      disputed: boolean;
      /** Its start. An unknown one is in no range. */
      starts: Between;
      /** When it stops being valid. A fact that has no end, as an event has none, is in no range. */
      ends: Between;
    }
  > {}

/** Whatever lacks the attribute comes last, in both directions. */
export interface Sort<Field extends string> {
  readonly by: Field | { readonly attribute: string };
  readonly descending?: boolean | null;
}

export interface ById {
  readonly view: View;
  readonly id: string;
}

export interface OfEntity {
  readonly view: View;
  readonly entity: Pick<Entity, "id" | "type">;
}

export interface PageRequest {
  readonly view: View;
  /** 50 by default, and at most 500. */
  readonly first?: number | null;
  /** A cursor of the same list. Its snapshot takes the place of the view's clocks. */
  readonly after?: string | null;
}

export interface EntitiesRequest extends PageRequest {
  readonly where?: EntityFilter | null;
  /** By default, by name. */
  readonly sort?: Sort<"name"> | null;
}

export interface FactsRequest extends PageRequest, When {
  readonly where?: FactFilter | null;
  /** By default, the latest start first. */
  readonly sort?: Sort<"validFrom" | "validTo" | "recordedFrom"> | null;
}

export interface AttributeHistoryRequest extends PageRequest, OfEntity {
  /** By default, all of them. */
  readonly attribute?: string | null;
}

export interface TimelineRequest extends PageRequest, OfEntity {
  readonly during?: Interval | null;
  /** Only the facts that match, and no attribute values. */
  readonly where?: FactFilter | null;
  /** By default, the earliest start comes first. */
  readonly descending?: boolean | null;
}

export interface DecisionsRequest extends PageRequest {
  readonly where?: Optional<{ kind: DecisionKind; status: DecisionStatus }> | null;
}

export interface NeighborhoodRequest extends ById, When {
  /** Only these facts are followed. */
  readonly where?: FactFilter | null;
  /** Only these entities are reached. The centre need not match. */
  readonly entityWhere?: EntityFilter | null;
  /** 1 by default, and at most 5. */
  readonly depth?: number | null;
  /** The most entities to return, the centre among them. 50 by default, and at most 500. */
  readonly first?: number | null;
}
