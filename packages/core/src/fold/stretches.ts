// Rule 5: the pieces over which the claims of one triple hold become its facts.
import type { Attributes } from "@erstwhile/ontology";
import { groupBy, present } from "../collections.ts";
import { FOREVER, type Precision } from "../time/moment.ts";
import type { Piece } from "./pass.ts";
import { attributesConflict } from "./rivalry.ts";
import { compareLeads, compareStatements, type Statement, type Window } from "./statement.ts";

/** When an attribute, or with null a dispute, first applied to a fact. */
export type Mark = readonly [attribute: string | null, since: number];

/** A statement that a fact cites, and the moment from which it does. */
export interface Citation {
  readonly statement: Statement;
  readonly since: number;
}

/** How a fact begins. The lead statement lends it its sentence and direction. */
export interface Opening {
  readonly lead: Statement;
  readonly precision: Precision | null;
  readonly inferred: boolean;
}

/** A fact that held just before the window, as it stood then. */
export interface Seed {
  readonly id: string;
  readonly triple: string;
  readonly from: number;
  readonly attributes: Attributes;
  readonly marks: readonly Mark[];
}

export interface Stretch {
  readonly triple: string;
  readonly origin: Seed | Opening;
  /** BEGINNING when unknown. */
  readonly from: number;
  /** Past the window's end if it still holds there. */
  to: number;
  toPrecision: Precision | null;
  attributes: Attributes;
  readonly marks: Mark[];
  readonly citations: Citation[];
  /** The pieces that held at its last instant. */
  holders: readonly Piece[];
}

export interface StretchScope {
  readonly window: Window;
  readonly seeds: readonly Seed[];
  isDisputed(statement: Statement): boolean;
}

/** Pieces that hold together and agree on attributes. There are two at once only in a dispute. */
interface Lane {
  attributes: Attributes;
  pieces: Piece[];
}

export function stretchesOf(pieces: readonly Piece[], { window, seeds, isDisputed }: StretchScope): Stretch[] {
  const all = seeds.map((seed) => begin(seed.triple, seed, seed.from, seed.attributes, [...seed.marks]));
  const starting = groupBy(pieces, (piece) => Math.max(piece.from, window.from - 1));
  const boundaries = new Set([...starting.keys(), ...pieces.map((piece) => piece.until.end)]);
  let running = [...all];
  let holding: Piece[] = [];
  let cited = new Map<Piece, Stretch[]>();

  for (const time of [...boundaries].sort((a, b) => a - b)) {
    if (time > window.to || time === FOREVER) break;
    holding = [...holding.filter((piece) => piece.until.end > time), ...(starting.get(time) ?? [])];
    const stopped = new Set(running);
    running = lanesOf(holding).map((lane) => {
      let stretch = [...stopped].find(({ attributes }) => !attributesConflict(attributes, lane.attributes));
      if (!stretch) {
        stretch = begin(present(lane.pieces[0]).claim.triple, openingOf(lane, time), time, {}, []);
        all.push(stretch);
      }
      stopped.delete(stretch);
      extend(stretch, lane, time, isDisputed);
      return stretch;
    });
    for (const stretch of stopped) stop(stretch, time, holding);

    const before = cited;
    cited = new Map(holding.map((piece) => [piece, running.filter(({ holders }) => holders.includes(piece))]));
    for (const [piece, stretches] of time < window.from ? [] : cited) {
      const known = before.get(piece) ?? [];
      if (known.length === stretches.length && stretches.every((stretch) => known.includes(stretch))) continue;
      for (const stretch of stretches) stretch.citations.push({ statement: piece.claim, since: time });
    }
  }
  return all;
}

function begin(triple: string, origin: Seed | Opening, from: number, attributes: Attributes, marks: Mark[]): Stretch {
  return { triple, origin, from, to: FOREVER, toPrecision: null, attributes, marks, citations: [], holders: [] };
}

function lanesOf(holding: readonly Piece[]): Lane[] {
  const ordered = holding.toSorted((a, b) => compareStatements(a.claim, b.claim));
  const lanes: Lane[] = [];
  for (const { claim } of ordered) {
    const lane = lanes.find(({ attributes }) => !attributesConflict(attributes, claim.attributes));
    if (lane) lane.attributes = { ...lane.attributes, ...claim.attributes };
    else lanes.push({ attributes: claim.attributes, pieces: [] });
  }
  // A claim that leaves an attribute out supports every fact that it agrees with.
  for (const lane of lanes) {
    lane.pieces = ordered.filter(({ claim }) => !attributesConflict(lane.attributes, claim.attributes));
    for (const { claim } of lane.pieces) lane.attributes = { ...claim.attributes, ...lane.attributes };
  }
  return lanes;
}

function openingOf({ pieces }: Lane, time: number): Opening {
  const weight = ({ claim, from }: Piece): number =>
    claim.at === time ? 2 + Number(!claim.inferred) : Number(from === time);
  const best = present(pieces.toSorted((a, b) => weight(b) - weight(a) || compareLeads(a.claim.lead, b.claim.lead))[0]);
  return {
    lead: best.claim,
    precision: best.from === time ? best.fromPrecision : "INSTANT",
    inferred: best.claim.at === time && best.claim.inferred,
  };
}

function extend(stretch: Stretch, lane: Lane, time: number, isDisputed: (statement: Statement) => boolean): void {
  stretch.holders = lane.pieces;
  const added = Object.keys(lane.attributes).filter((name) => !Object.hasOwn(stretch.attributes, name));
  if (added.length > 0) stretch.attributes = { ...stretch.attributes, ...lane.attributes };
  for (const name of added.sort()) stretch.marks.push([name, time]);
  const disputed = lane.pieces.some(({ claim }) => isDisputed(claim));
  if (disputed && !stretch.marks.some(([name]) => name === null)) stretch.marks.push([null, time]);
}

const PRECISIONS: readonly (Precision | null)[] = ["YEAR", "MONTH", "DAY", "INSTANT", null];

function stop(stretch: Stretch, time: number, holding: readonly Piece[]): void {
  const ending = stretch.holders.filter(({ until }) => until.end === time).map(({ until }) => until.endPrecision);
  const starting = holding.filter(({ from }) => from === time).map(({ fromPrecision }) => fromPrecision);
  const given = ending.length > 0 ? ending : starting;
  stretch.to = time;
  stretch.toPrecision = PRECISIONS.find((precision) => given.includes(precision)) ?? "INSTANT";
}
