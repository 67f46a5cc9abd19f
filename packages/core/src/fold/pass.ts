// Rules 1 to 3 over one set of statements. The fold runs them on the dated statements, then on all that remain.
import { groupBy, onwards } from "../collections.ts";
import type { Precision } from "../time/moment.ts";
import { type Corrections, correctStarts, standingEndings } from "./corrections.ts";
import type { Rivalry } from "./rivalry.ts";
import { Slots } from "./slots.ts";
import { type Span, type StatedEnd, spanOf, statedEnd } from "./spans.ts";
import { type Cause, compareStatements, isEnding, isOpen, type Statement, type Window } from "./statement.ts";

/** A stretch of time over which one claim holds. */
export interface Piece {
  readonly claim: Statement;
  readonly from: number;
  readonly fromPrecision: Precision | null;
  readonly until: Span;
}

/** The standing statements of one triple, in date order. */
export interface History {
  readonly starts: readonly Statement[];
  readonly endings: readonly Statement[];
  readonly ends: readonly StatedEnd[];
}

export interface Pass extends Pick<Corrections, "corrected" | "tied"> {
  readonly histories: ReadonlyMap<string, History>;
  readonly spans: ReadonlyMap<Statement, Span>;
  /** Those that reach the instant before the window, or later. */
  readonly pieces: readonly Piece[];
}

export interface PassScope {
  readonly rivalry: Rivalry;
  readonly window: Window;
  /** What this pass made of a statement that lies before the window, if that is settled. */
  settled(statement: Statement): { readonly end: number | null; readonly cause: Cause } | undefined;
}

/** `statements` are in the order of `compareStatements`. */
export function runPass(statements: readonly Statement[], { rivalry, window, settled }: PassScope): Pass {
  const candidates = statements.filter((statement) => settled(statement)?.end !== null);
  const unsettledStarts = candidates.filter((statement) => !isEnding(statement) && !settled(statement));
  const { withdrawn, corrected, tied } = correctStarts(unsettledStarts, rivalry);
  const standing = candidates.filter((statement) => !withdrawn.has(statement));

  const histories = new Map<string, History>();
  for (const [triple, all] of groupBy(standing, (statement) => statement.triple)) {
    const starts = all.filter((statement) => !isEnding(statement));
    const unsettledEndings = all.filter((statement) => isEnding(statement) && !settled(statement));
    const settledEndings = all.filter((statement) => isEnding(statement) && settled(statement));
    const endings = [...settledEndings, ...standingEndings(unsettledEndings, starts)];
    const ends = [...endings, ...starts.filter((start) => !isOpen(start))].map(statedEnd);
    histories.set(triple, { starts, endings, ends: ends.sort((a, b) => a.at - b.at || compareStatements(a.by, b.by)) });
  }

  const slots = new Slots(
    standing.filter((statement) => !isEnding(statement)),
    rivalry,
  );
  const spans = new Map<Statement, Span>();
  for (const { starts, ends } of histories.values()) {
    for (const claim of starts) {
      const known = settled(claim);
      if (known?.end != null && known.end < window.from) {
        spans.set(claim, { end: known.end, endPrecision: null, cause: known.cause, by: null });
      } else {
        spans.set(claim, spanOf(claim, { ends, slots, rivalry, floor: Math.max(claim.at + 1, window.from) }));
      }
    }
  }

  const pieces = [...spans].flatMap(([claim, span]) => piecesOf(claim, span, { slots, spans, rivalry }));
  return { corrected, tied, histories, spans, pieces: pieces.filter(({ until }) => until.end >= window.from) };
}

interface Field {
  readonly slots: Slots;
  readonly spans: ReadonlyMap<Statement, Span>;
  readonly rivalry: Rivalry;
}

/** Rule 3: a claim holds at each instant of its span that is not in the span of a rival which started later. */
function piecesOf(claim: Statement, span: Span, { slots, spans, rivalry }: Field): Piece[] {
  const rivals: Statement[] = [];
  for (const list of slots.around(claim)) {
    for (const other of onwards(list, claim.at + 1)) {
      if (other.at >= span.end) break;
      if (rivalry.areRivals(claim, other)) rivals.push(other);
    }
  }

  const pieces: Piece[] = [];
  let from = claim.at;
  let fromPrecision = claim.atPrecision;
  for (const by of rivals.sort(compareStatements)) {
    if (from < by.at) {
      pieces.push({
        claim,
        from,
        fromPrecision,
        until: { end: by.at, endPrecision: by.atPrecision, cause: "rival", by },
      });
    }
    const theirs = spans.get(by);
    if (theirs && theirs.end > from) ({ end: from, endPrecision: fromPrecision } = theirs);
  }
  if (from < span.end) pieces.push({ claim, from, fromPrecision, until: span });
  return pieces;
}
