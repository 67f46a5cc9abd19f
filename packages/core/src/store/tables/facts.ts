import type { Attributes, Json } from "@erstwhile/ontology";
import type { Precision } from "../../time/moment.ts";
import { type Recorded, recorded, type Tables } from "../table.ts";

export type ClaimKind = "bounded" | "open" | "undated" | "ending";

/** What one episode says about one relation or attribute. Its id starts with the episode's; see `idsUnder`. */
export interface ClaimRow {
  readonly id: string;
  readonly episode: string;
  readonly subjectMention: string;
  /** Null when the claim is about an attribute of the subject. */
  readonly objectMention: string | null;
  /** The relation, or the attribute. */
  readonly relation: string;
  /** The relation's attributes; for a claim about an attribute, `{ value }`. */
  readonly attributes: Attributes;
  readonly sentence: string | null;
  /** The words of the episode that support it. */
  readonly quote: string | null;
  readonly kind: ClaimKind;
  /** BEGINNING for an ending. */
  readonly validFrom: number;
  readonly validFromPrecision: Precision | null;
  readonly validFromInferred: boolean;
  readonly validTo: number;
  readonly validToPrecision: Precision | null;
  /** Whether a model proposed it. */
  readonly extracted: boolean;
  readonly stated: number;
  readonly recordedAt: number;
  readonly retractedAt: number | null;
  /** The statement that it now counts towards. Null once retracted, and while a verdict withdraws it. */
  readonly statement: string | null;
}

/** What the fold decides about a stretch of time, for a fact and an attribute's value alike. */
export interface VersionRow extends Recorded {
  readonly id: string;
  readonly subject: string;
  /** The relation, or the attribute. */
  readonly relation: string;
  /** BEGINNING when unknown. Such a fact is never valid. */
  readonly validFrom: number;
  readonly validFromPrecision: Precision | null;
  readonly validFromInferred: boolean;
  readonly validTo: number;
  readonly validToPrecision: Precision | null;
}

export interface FactRow extends VersionRow {
  readonly object: string;
  /** Null when no claim gave one: readers then word it from the names. */
  readonly sentence: string | null;
  readonly attributes: Attributes;
  readonly disputed: boolean;
  /** When it stops being valid: `validTo`, or FOREVER for an event. */
  readonly until: number;
  /** Whether `until <= recordedFrom`. A read whose `asOf` is not before its `knownAt` finds nothing valid among these. */
  readonly lapsed: boolean;
  /** The fold's own notes on when each attribute and a dispute first applied. Not part of the version. */
  readonly marks: Json;
}

/** One value of an entity's attribute. It holds during `[since, validTo)`. */
export interface ValueRow extends VersionRow {
  readonly value: Json;
  /** `validFrom`, or BEGINNING for a first undated value, which stands for all earlier time. */
  readonly since: number;
}

/** A claim that a fact, or an attribute's value, cites. */
export interface EvidenceRow extends Recorded {
  readonly fact: string;
  readonly claim: string;
  readonly episode: string;
  readonly stated: number;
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

export interface FactRows {
  claims: ClaimRow;
  facts: FactRow;
  values: ValueRow;
  evidence: EvidenceRow;
  statements: StatementRow;
}

const interval = {
  validFrom: "number",
  validFromPrecision: "text?",
  validFromInferred: "boolean",
  validTo: "number",
  validToPrecision: "text?",
} as const;
const version = { id: "text", subject: "text", relation: "text", ...interval, ...recorded } as const;

/**
 * Current facts come apart from history and from what has lapsed, each part in the order of a page. The last
 * columns let a read pass over a fact on both clocks without fetching it.
 */
const byStart = ["recordedTo", "lapsed", "validFrom", "id", "until", "recordedFrom"] as const;

export const factTables = {
  claims: {
    columns: {
      id: "text",
      episode: "text",
      subjectMention: "text",
      objectMention: "text?",
      relation: "text",
      attributes: "json",
      sentence: "text?",
      quote: "text?",
      kind: "text",
      ...interval,
      extracted: "boolean",
      stated: "number",
      recordedAt: "number",
      retractedAt: "number?",
      statement: "text?",
    },
    indexes: { key: ["id"], byStatement: ["statement"] },
  },
  facts: {
    columns: {
      ...version,
      object: "text",
      sentence: "text?",
      attributes: "json",
      disputed: "boolean",
      until: "number",
      lapsed: "boolean",
      marks: "json",
    },
    indexes: {
      key: ["id", "recordedFrom"],
      byStart,
      byRelation: ["relation", ...byStart],
      bySubject: ["subject", ...byStart],
      // With the subject at hand, a count of the facts at either end leaves out self-loops without reading rows.
      byObject: ["object", ...byStart, "subject"],
      bySubjectRelation: ["subject", "relation", ...byStart],
      byObjectRelation: ["object", "relation", ...byStart, "subject"],
      byRecorded: ["recordedFrom", "id"],
      byEnd: ["until", "id"],
    },
    costlyToFetch: true,
  },
  values: {
    columns: { ...version, value: "json", since: "number" },
    indexes: {
      key: ["id", "recordedFrom"],
      bySubject: ["subject", "relation", "recordedTo", "validTo"],
      byRecorded: ["recordedFrom", "id"],
      byStart: ["recordedTo", "since", "id"],
      byEnd: ["validTo", "id"],
    },
  },
  evidence: {
    columns: { fact: "text", claim: "text", episode: "text", stated: "number", ...recorded },
    indexes: { key: ["fact", "stated", "episode", "claim", "recordedFrom"], byEpisode: ["episode"] },
  },
  statements: {
    columns: {
      id: "text",
      triple: "text",
      slot: "text",
      otherSlot: "text?",
      role: "text",
      at: "number",
      reach: "number",
      endStated: "number?",
      body: "json",
    },
    indexes: {
      key: ["id"],
      bySlot: ["slot", "reach", "at"],
      byOtherSlot: ["otherSlot", "reach", "at"],
      byRole: ["triple", "role", "at"],
      byEndStated: ["triple", "endStated"],
    },
  },
} as const satisfies Tables<FactRows>;
