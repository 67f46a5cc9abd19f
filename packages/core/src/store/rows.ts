// What the ledger and the graph are made of. Times are UTC milliseconds; open ends use BEGINNING and FOREVER.
import type { Attributes, Json } from "@erstwhile/ontology";
import type { Precision } from "../time/moment.ts";

/** A row that is believed during `[recordedFrom, recordedTo)`. Only `recordedTo` ever changes, and only once. */
export interface Recorded {
  readonly recordedFrom: number;
  readonly recordedTo: number;
}

export type EpisodeSource = "TEXT" | "MESSAGE" | "JSON" | "FACTS";
export type EpisodeStatus = "QUEUED" | "PROCESSING" | "AWAITING_MODEL" | "DONE" | "FAILED" | "RETRACTED";

export interface EpisodeRow {
  readonly id: string;
  readonly key: string | null;
  /** A digest of what was sent, to tell a repeat of `key` from a conflict. */
  readonly fingerprint: string;
  readonly source: EpisodeSource;
  readonly content: string;
  readonly referenceTime: number;
  readonly referencePrecision: Precision;
  /** Minutes ahead of UTC in which `referenceTime` was written. */
  readonly referenceOffset: number;
  readonly status: EpisodeStatus;
  readonly error: string | null;
  /** The commit that stored it. */
  readonly recordedAt: number;
  /** The commit that added its claims. */
  readonly appliedAt: number | null;
}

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
  /** The statement that it now counts towards. Null once retracted. */
  readonly statement: string | null;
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

export type DecisionKind = "MERGE" | "INVALIDATION";
export type DecisionStatus = "PENDING" | "APPLIED" | "APPROVED" | "REJECTED" | "UNDONE";
/** A rival's start, an extracted ending, a later statement about the same start, a stale sighting, or a tie. */
export type InvalidationRule = "RIVAL" | "ENDING" | "CORRECTION" | "STALE_SIGHTING" | "TIE";
export type DecisionFlag = "OVERRODE_STATED_DATE" | "RESTS_ON_INFERRED_DATE" | "CLOSED_MANY_FACTS";

export interface DecisionRow extends Recorded {
  readonly id: string;
  readonly kind: DecisionKind;
  readonly status: DecisionStatus;
  readonly rule: InvalidationRule;
  readonly flags: readonly DecisionFlag[];
  /** What the fold files it under: the fact that was shortened, or the statement that was withdrawn or tied. */
  readonly about: string;
  /** The moment in the world at which it takes effect. */
  readonly at: number;
  /** Null when the claim was withdrawn before it had made a fact. */
  readonly loserFact: string | null;
  readonly loserClaim: string;
  /** Null when the winner is an ending. */
  readonly winnerFact: string | null;
  readonly winnerClaim: string;
}

/** The ledger's record that something changed. */
export interface CommitRow {
  readonly recordedAt: number;
  readonly kind: "ADD_FACTS" | "ADD_EPISODE" | "EXTRACTION" | "END_FACT" | "RETRACT_FACT";
  /** The episode that it stored or applied, or the fact that it retracted. */
  readonly about: string;
}
