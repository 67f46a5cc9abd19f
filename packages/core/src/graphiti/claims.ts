// What an edge claims, at a moment in recorded time.
import type { Attributes } from "@erstwhile/ontology";
import { bounded, type ClaimDates, ending, open } from "../ingest/dates.ts";
import type { ToldEntity, ToldFact } from "../ingest/told.ts";
import { FOREVER, instant } from "../time/moment.ts";
import { graphitiKey } from "./ids.ts";
import type { Edge, Entity } from "./items.ts";

/** Each pair of overlapping edges that is kept apart costs a verdict. Past this many of one triple, they are joined. */
const MOST_APART = 12;

export interface Wording {
  readonly sentence: string | null;
  readonly attributes: Attributes;
}

/** Keys of one kind never merge, so two entities of one name stay two. */
export function toldEntity({ type, name, uuid }: Entity, attributes: Attributes = {}): ToldEntity {
  return { type, name, key: graphitiKey(uuid), attributes, attributesFrom: null };
}

export function datesAt({ start, inferred, end, changedAt }: Edge, at: number, event: boolean): ClaimDates {
  const from = instant(start);
  if (event) return { ...bounded(from, from), validFromInferred: inferred };
  if (end === null || at < (changedAt ?? at)) return { ...open(from), validFromInferred: inferred };
  return start < end ? { ...bounded(from, instant(end)), validFromInferred: inferred } : ending(end, "INSTANT");
}

/**
 * Graphiti's edges of one triple are separate facts, where our fold would join them under the first one's sentence.
 * An attribute that differs keeps them apart.
 */
export function claimsOf(edge: Edge, dates: ClaimDates, wording: Wording, siblings: readonly Edge[]): ToldFact[] {
  const apart = siblings.length > 1 && siblings.length <= MOST_APART;
  const claim = {
    subject: toldEntity(edge.subject),
    relation: edge.relation,
    object: toldEntity(edge.object),
    sentence: wording.sentence,
    quote: null,
    attributes: apart ? { ...wording.attributes, graphitiUuid: edge.uuid } : wording.attributes,
  };
  return piecesOf(dates, siblings).map((piece) => ({ ...claim, dates: piece }));
}

/**
 * Two rules act within a triple whatever its attributes: any stated end stops an open claim, and of two intervals with
 * one start only one stands. So an open edge starts again after each end, and clashing intervals are all cut at the
 * same points. The fold joins an edge's pieces into one fact.
 */
function piecesOf(dates: ClaimDates, siblings: readonly Edge[]): ClaimDates[] {
  const closed = siblings.flatMap(({ start, end }) => (end === null ? [] : { start, end }));
  const clash =
    siblings.length <= MOST_APART && closed.some((a) => closed.some((b) => a.start === b.start && a.end !== b.end));
  if (dates.kind === "ending" || (dates.kind === "bounded" && !clash)) return [dates];
  const cuts = [...new Set(closed.flatMap(({ start, end }) => (clash ? [start, end] : end)))]
    .filter((at) => dates.validFrom < at && at < dates.validTo)
    .sort((a, b) => a - b)
    .slice(-2 * MOST_APART);
  return [dates.validFrom, ...cuts].map((validFrom, index) => ({
    ...dates,
    validFrom,
    validFromInferred: index === 0 && dates.validFromInferred,
    validTo: dates.kind === "open" ? FOREVER : (cuts[index] ?? dates.validTo),
  }));
}
