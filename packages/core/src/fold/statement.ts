import type { Attributes } from "@erstwhile/ontology";
import type { ClaimKind } from "../store/rows.ts";
import type { Precision } from "../time/moment.ts";

/** What a claim is about. The ends of a symmetric relation are in a fixed order, so both directions are one triple. */
export interface Triple {
  readonly triple: string;
  readonly subject: string;
  /** The relation, or the attribute. */
  readonly relation: string;
  /** Null for an attribute, whose value is `attributes.value`. */
  readonly object: string | null;
}

/** The earliest claim of a statement. It lends its wording to a fact. */
export interface Lead {
  readonly claim: string;
  readonly stated: number;
  readonly sentence: string | null;
  /** Whether it named the ends of a symmetric relation the other way round. */
  readonly flipped: boolean;
  /** Breaks ties by content, since ids depend on the order of arrival. */
  readonly rank: string;
}

/**
 * All the claims that say exactly the same thing. Under every rule the last one stated outweighs the rest, so the fold
 * sees them as one, however often they are repeated.
 */
export interface Statement extends Triple {
  readonly id: string;
  readonly kind: ClaimKind;
  /** Its start, or the date of an ending. */
  readonly at: number;
  readonly atPrecision: Precision | null;
  readonly inferred: boolean;
  /** The end of a bounded statement, the end of an ending's unit, and otherwise FOREVER. */
  readonly to: number;
  readonly toPrecision: Precision | null;
  readonly attributes: Attributes;
  /** Whether it is an ending that a model proposed. */
  readonly extracted: boolean;
  /** When it was last stated. */
  readonly stated: number;
  readonly lead: Lead;
}

/** Why a span stops: its own end or none, a stated end of its triple, a rival, or a repeat of itself that takes over. */
export type Cause = "own" | "end" | "rival" | "repeat";

/** What the fold made of a statement. An end is null where it was withdrawn. */
export interface Outcome {
  /** Where its span ends among the dated claims alone, which is what sightings are judged by. */
  readonly datedEnd: number | null;
  readonly end: number | null;
  readonly cause: Cause;
  readonly disputed: boolean;
  /** Whether it is an undated claim that later news contradicts. */
  readonly stale: boolean;
  /** Whether an ending's unit contains its start. */
  readonly closedInUnit: boolean;
}

/** The part of valid time to fold, both ends included. */
export interface Window {
  readonly from: number;
  readonly to: number;
}

export function isEnding(statement: Statement): boolean {
  return statement.kind === "ending";
}

export function isOpen(statement: Statement): boolean {
  return statement.kind === "open" || statement.kind === "undated";
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export function compareLeads(a: Lead, b: Lead): number {
  return a.stated - b.stated || compareText(a.rank, b.rank) || compareText(a.claim, b.claim);
}

/** By date, then by when first stated, then by content. */
export function compareStatements(a: Statement, b: Statement): number {
  return a.at - b.at || compareLeads(a.lead, b.lead);
}
