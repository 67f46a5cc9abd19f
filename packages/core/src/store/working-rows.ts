// Rows that let a write do only local work. They follow from the ledger, hold no history, and readers never see them.
import type { Json } from "@erstwhile/ontology";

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

export type StatementRole = "anchor" | "sighting" | "repeat" | "loose" | "withdrawn";

/** All the claims that say exactly the same thing, with what the fold last made of them. */
export interface StatementRow {
  readonly id: string;
  readonly triple: string;
  readonly slot: string;
  /** The second slot, for a relation that is exclusive at both ends. */
  readonly otherSlot: string | null;
  readonly role: StatementRole;
  /** Its start, or the date of an ending. */
  readonly at: number;
  /** The last moment at which it has a say in its slot. */
  readonly reach: number;
  /** When it was last stated, if it gives an end. */
  readonly endStated: number | null;
  readonly body: Json;
}
