// Rule 2: how far each standing claim runs.
import { isDeepStrictEqual } from "node:util";
import { onwards } from "../collections.ts";
import { FOREVER, type Precision } from "../time/moment.ts";
import { closesInUnit } from "./corrections.ts";
import type { Rivalry } from "./rivalry.ts";
import type { Slots } from "./slots.ts";
import { type Cause, compareStatements, isEnding, isOpen, type Statement } from "./statement.ts";

export interface Span {
  readonly end: number;
  readonly endPrecision: Precision | null;
  readonly cause: Cause;
  /** The statement that stopped it. */
  readonly by: Statement | null;
}

/** An ending, or the end of a bounded claim. */
export interface StatedEnd {
  readonly at: number;
  readonly precision: Precision | null;
  readonly by: Statement;
}

export interface Surroundings {
  /** The stated ends of the claim's triple, in date order. */
  readonly ends: readonly StatedEnd[];
  readonly slots: Slots;
  readonly rivalry: Rivalry;
  /** The claim is known to run at least this far. */
  readonly floor: number;
}

const LONGEST_UNIT = 366 * 86_400_000;

export function statedEnd(by: Statement): StatedEnd {
  return isEnding(by) ? { at: by.at, precision: by.atPrecision, by } : { at: by.to, precision: by.toPrecision, by };
}

export function spanOf(claim: Statement, surroundings: Surroundings): Span {
  return isOpen(claim) ? openSpan(claim, surroundings) : boundedSpan(claim, surroundings);
}

/** The endings whose unit contains the claim's start, and that end it. */
export function unitEndings(claim: Statement, ends: readonly StatedEnd[]): Statement[] {
  const endings: Statement[] = [];
  for (const { at, by } of onwards(ends, claim.at - LONGEST_UNIT)) {
    if (at > claim.at) break;
    if (isEnding(by) && closesInUnit(by, claim)) endings.push(by);
  }
  return endings;
}

function boundedSpan(claim: Statement, { ends, floor }: Surroundings): Span {
  for (const { at, precision, by } of onwards(ends, floor)) {
    if (at >= claim.to) break;
    if (isEnding(by) && by.stated >= claim.stated) return { end: at, endPrecision: precision, cause: "end", by };
  }
  return { end: claim.to, endPrecision: claim.toPrecision, cause: "own", by: null };
}

function isInterlude(other: Statement, claim: Statement): boolean {
  return other.kind === "bounded" && other.at > claim.at && other.to <= claim.stated;
}

/** At one instant a stated end comes first, since it needs no decision, and a repeat last. */
const CAUSES: readonly Cause[] = ["end", "rival", "repeat", "own"];

function sooner(a: Span, b: Span): Span {
  const order = a.end - b.end || CAUSES.indexOf(a.cause) - CAUSES.indexOf(b.cause);
  return (order || (a.by && b.by ? compareStatements(a.by, b.by) : 0)) <= 0 ? a : b;
}

function openSpan(claim: Statement, { ends, slots, rivalry, floor }: Surroundings): Span {
  let span: Span = { end: FOREVER, endPrecision: null, cause: "own", by: null };
  for (const by of unitEndings(claim, ends)) {
    const saidInUnit = claim.at < by.stated && by.stated < by.to;
    const end = saidInUnit ? by.stated : by.to;
    span = sooner(span, { end, endPrecision: saidInUnit ? "INSTANT" : by.atPrecision, cause: "end", by });
  }
  for (const { at, precision, by } of onwards(ends, floor)) {
    if (at > span.end) break;
    if (!isInterlude(by, claim)) span = sooner(span, { end: at, endPrecision: precision, cause: "end", by });
  }

  for (const list of slots.around(claim)) {
    // An interlude of its own triple would end a repeat that starts inside it, though it does not end this claim.
    let shelteredUntil = claim.at;
    let repeat: Span | undefined;
    for (const by of onwards(list, claim.at + 1)) {
      if (repeat && by.at > repeat.end && repeat.end < shelteredUntil) repeat = undefined;
      if (by.at > Math.min(span.end, repeat?.end ?? FOREVER)) break;
      if (isInterlude(by, claim)) {
        if (by.triple === claim.triple) shelteredUntil = Math.max(shelteredUntil, by.to);
      } else if (by.at >= floor) {
        const stop = { end: by.at, endPrecision: by.atPrecision, by };
        if (rivalry.areRivals(claim, by)) span = sooner(span, { ...stop, cause: "rival" });
        else if (repeats(by, claim)) repeat ??= { ...stop, cause: "repeat" };
      }
    }
    if (repeat && repeat.end >= shelteredUntil) span = sooner(span, repeat);
  }
  return span;
}

/**
 * A later open claim that says the same, and was stated no earlier, holds wherever this one would from then on. Handing
 * over to it changes no fact, and keeps all but the last of 10,000 sightings out of the next refold.
 */
function repeats(later: Statement, claim: Statement): boolean {
  return (
    later.triple === claim.triple &&
    isOpen(later) &&
    later.stated >= claim.stated &&
    isDeepStrictEqual(later.attributes, claim.attributes)
  );
}
