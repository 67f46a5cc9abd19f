import type { Attributes, Json } from "@erstwhile/ontology";
import { type Recorded, recorded, type Tables } from "../table.ts";

/** One appearance of an entity in an episode. Its id starts with the episode's; see `idsUnder`. */
export interface MentionRow extends Recorded {
  readonly id: string;
  readonly episode: string;
  readonly entity: string;
  /** The mentions that share its key or name. They stay together when a merge is undone. */
  readonly origin: string;
  readonly type: string;
  readonly name: string;
  readonly key: string | null;
  readonly attributes: Attributes;
  /** The positions of its claims in the episode. */
  readonly claims: readonly number[];
  /** Digests of some of the entities that those claims relate it to. */
  readonly neighbours: readonly string[];
  /** The episode's `referenceTime`. */
  readonly stated: number;
}

/**
 * An entity under one name. Most entities have one current row, valid from BEGINNING to FOREVER; a renamed one has a
 * row for each name. Exactly one row matches any `asOf` and any `knownAt` at which the entity exists.
 */
export interface EntityRow extends Recorded {
  readonly id: string;
  readonly type: string;
  readonly name: string;
  /** `normaliseName(name)`, for finding and sorting. */
  readonly normalName: string;
  readonly validFrom: number;
  readonly validTo: number;
}

/** A spelling of an entity's name. */
export interface AliasRow extends Recorded {
  readonly entity: string;
  readonly name: string;
  readonly normalName: string;
}

/** A key that a caller gave an entity. */
export interface EntityKeyRow extends Recorded {
  readonly entity: string;
  readonly key: string;
}

/** An origin that has been merged into an entity with another id. */
export interface RedirectRow extends Recorded {
  readonly id: string;
  readonly entity: string;
}

/** A way to find an entity again: a caller's key, an identifying attribute or a normalised name. It has no history. */
export interface HandleRow {
  readonly handle: string;
  readonly entity: string;
}

/** What resolution knows of an entity. It follows from the current mentions, and has no history. */
export interface ProfileRow {
  readonly id: string;
  readonly profile: Json;
}

export interface IdentityRows {
  mentions: MentionRow;
  entities: EntityRow;
  aliases: AliasRow;
  entityKeys: EntityKeyRow;
  redirects: RedirectRow;
  handles: HandleRow;
  profiles: ProfileRow;
}

export const identityTables = {
  mentions: {
    columns: {
      id: "text",
      episode: "text",
      entity: "text",
      origin: "text",
      type: "text",
      name: "text",
      key: "text?",
      attributes: "json",
      claims: "json",
      neighbours: "json",
      stated: "number",
      ...recorded,
    },
    indexes: {
      key: ["id", "recordedFrom"],
      byEntity: ["entity", "stated", "episode", "id"],
      byOrigin: ["origin", "stated"],
    },
  },
  entities: {
    columns: {
      id: "text",
      type: "text",
      name: "text",
      normalName: "text",
      validFrom: "number",
      validTo: "number",
      ...recorded,
    },
    indexes: {
      key: ["id", "recordedFrom", "validFrom"],
      byName: ["normalName", "id"],
      byType: ["type", "normalName", "id"],
    },
  },
  aliases: {
    columns: { entity: "text", name: "text", normalName: "text", ...recorded },
    indexes: { key: ["entity", "name", "recordedFrom"], byName: ["normalName"] },
  },
  entityKeys: {
    columns: { entity: "text", key: "text", ...recorded },
    indexes: { key: ["entity", "key", "recordedFrom"], byKey: ["key"] },
  },
  redirects: {
    columns: { id: "text", entity: "text", ...recorded },
    indexes: { key: ["id", "recordedFrom"], byEntity: ["entity", "id"] },
  },
  handles: {
    columns: { handle: "text", entity: "text" },
    indexes: { key: ["handle", "entity"] },
  },
  profiles: {
    columns: { id: "text", profile: "json" },
    indexes: { key: ["id"] },
  },
} as const satisfies Tables<IdentityRows>;
