// A statement as the store keeps it between folds.
import type { Attributes } from "@erstwhile/ontology";
import type { Rivalry } from "../fold/rivalry.ts";
import { type Cause, isOpen, type Outcome, type Statement } from "../fold/statement.ts";
import type { ClaimKind, StatementRole, StatementRow } from "../store/rows.ts";
import type { Precision } from "../time/moment.ts";

/** A fact that cites the statement, and a moment from which it does. In date order. */
export type Link = readonly [fact: string, since: number];

export interface Kept {
  readonly statement: Statement;
  readonly outcome: Outcome;
  readonly links: readonly Link[];
}

export interface Stored extends Kept {
  readonly row: StatementRow;
}

/** By position, since there is about one of these for every fact. */
type Body = readonly [
  triple: readonly [subject: string, relation: string, object: string | null, attributes: Attributes],
  dates: readonly [
    ClaimKind,
    atPrecision: Precision | null,
    inferred: boolean,
    to: number,
    toPrecision: Precision | null,
  ],
  source: readonly [extracted: boolean, stated: number],
  lead: readonly [claim: string, stated: number, sentence: string | null, flipped: boolean, rank: string],
  outcome: readonly [
    datedEnd: number | null,
    end: number | null,
    Cause,
    disputed: boolean,
    stale: boolean,
    closedInUnit: boolean,
  ],
  links: readonly Link[],
];

/** The last moment at which a statement can matter to the others in its slots. */
export function reachOf(statement: Statement, { datedEnd, end }: Outcome): number {
  const { at, kind, to } = statement;
  if (isOpen(statement)) return Math.max(at, datedEnd ?? at, end ?? at);
  return kind === "ending" || datedEnd !== null || end !== null ? to : at;
}

/**
 * What a statement means to the rest of its triple. Nothing before an `anchor`, a dated start that always stands, bears
 * on the endings after it. A `repeat` has handed over to a later sighting. `loose` ones, endings and stale sightings,
 * depend on their whole triple and not only on their own time.
 */
function roleOf({ kind }: Statement, { datedEnd, end, cause, stale, closedInUnit }: Outcome): StatementRole {
  if (kind === "ending" || stale) return "loose";
  if (end === null) return "withdrawn";
  if (kind === "undated") return cause === "repeat" && !closedInUnit ? "repeat" : "sighting";
  return datedEnd === null ? "withdrawn" : "anchor";
}

export function toRow({ statement, outcome, links }: Kept, rivalry: Rivalry): StatementRow {
  const { id, triple, at, kind, stated, lead } = statement;
  const [slot, otherSlot = null] = rivalry.slotsOf(statement);
  const body: Body = [
    [statement.subject, statement.relation, statement.object, statement.attributes],
    [kind, statement.atPrecision, statement.inferred, statement.to, statement.toPrecision],
    [statement.extracted, stated],
    [lead.claim, lead.stated, lead.sentence, lead.flipped, lead.rank],
    [outcome.datedEnd, outcome.end, outcome.cause, outcome.disputed, outcome.stale, outcome.closedInUnit],
    links,
  ];
  const endStated = isOpen(statement) || rivalry.ruleOf(statement.relation).event ? null : stated;
  return {
    id,
    triple,
    slot,
    otherSlot,
    role: roleOf(statement, outcome),
    at,
    reach: reachOf(statement, outcome),
    endStated,
    body,
  };
}

export function fromRow(row: StatementRow): Stored {
  const [
    [subject, relation, object, attributes],
    [kind, atPrecision, inferred, to, toPrecision],
    [extracted, stated],
    [claim, firstStated, sentence, flipped, rank],
    [datedEnd, end, cause, disputed, stale, closedInUnit],
    links,
  ] = row.body as Body;
  const { id, triple, at } = row;
  const lead = { claim, stated: firstStated, sentence, flipped, rank };
  return {
    row,
    statement: {
      id,
      triple,
      subject,
      relation,
      object,
      kind,
      at,
      atPrecision,
      inferred,
      to,
      toPrecision,
      attributes,
      extracted,
      stated,
      lead,
    },
    outcome: { datedEnd, end, cause, disputed, stale, closedInUnit },
    links,
  };
}
