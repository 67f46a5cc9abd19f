import type { Attributes, Json } from "@erstwhile/ontology";
import { type Recorded, recorded, type Tables } from "../table.ts";

/** One appearance of an entity in an episode. Its id starts with the episode's; see `idsUnder`. */
export interface MentionRow extends Recorded {
  readonly id: string;
  readonly episode: string;
  readonly entity: string;
  readonly type: string;
  readonly name: string;
  readonly key: string | null;
  readonly attributes: Attributes;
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

/** A way to find an entity again: a caller's key, an identifying attribute or a normalised name. */
export interface HandleRow {
  readonly handle: string;
  readonly entity: string;
}

/** What resolution knows of an entity. */
export interface ProfileRow {
  readonly id: string;
  readonly profile: Json;
}

/** How often an entity was called by one spelling. */
export interface SpellingRow {
  readonly entity: string;
  readonly name: string;
  readonly count: number;
}

export interface IdentityRows {
  mentions: MentionRow;
  entities: EntityRow;
  aliases: AliasRow;
  handles: HandleRow;
  profiles: ProfileRow;
  spellings: SpellingRow;
}

export const identityTables = {
  mentions: {
    columns: {
      id: "text",
      episode: "text",
      entity: "text",
      type: "text",
      name: "text",
      key: "text?",
      attributes: "json",
      stated: "number",
      ...recorded,
    },
    indexes: { key: ["id", "recordedFrom"], byEntity: ["entity", "stated", "episode"] },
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
  handles: {
    columns: { handle: "text", entity: "text" },
    indexes: { key: ["handle", "entity"] },
  },
  profiles: {
    columns: { id: "text", profile: "json" },
    indexes: { key: ["id"] },
  },
  spellings: {
    columns: { entity: "text", name: "text", count: "number" },
    indexes: { key: ["entity", "name"] },
  },
} as const satisfies Tables<IdentityRows>;
