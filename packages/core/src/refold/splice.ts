// Joins the facts that a fold found in its window to the stored facts that cross the window's edges, and names them.
import { isDeepStrictEqual } from "node:util";
import { append, groupBy, present } from "../collections.ts";
import { attributesConflict } from "../fold/rivalry.ts";
import type { Window } from "../fold/statement.ts";
import type { Opening, Seed, Stretch } from "../fold/stretches.ts";
import { digestNear } from "../ids.ts";
import type { Draft } from "../ledger/draft.ts";
import { BEGINNING, FOREVER } from "../time/moment.ts";
import type { Stored } from "./kept-statement.ts";
import { type Belief, type Current, gatheredBy, isDisputed, loadCurrent } from "./versions.ts";

/** The current facts in the window, by id, found through the statements that they cite. */
export async function loadFacts(stored: Iterable<Stored>, window: Window, draft: Draft): Promise<Map<string, Current>> {
  const loading = new Map<string, Promise<Current>>();
  const inside = new Set<string>();
  for (const { statement, links, row } of stored) {
    if (row.reach < window.from) continue;
    const lastBefore = links.findLast(([, since]) => since < window.from)?.[1] ?? window.from;
    for (const [id, since] of links) {
      if (since < lastBefore || since > window.to) continue;
      if (since >= window.from) inside.add(id);
      if (!loading.has(id)) loading.set(id, loadCurrent(id, statement, draft));
    }
  }
  const facts = await Promise.all(loading.values());
  const relevant = facts.filter(({ belief }) => inside.has(belief.id) || crossesStart(belief, window));
  return new Map(relevant.map((fact) => [fact.belief.id, fact]));
}

function crossesStart({ validFrom, validTo }: Belief, { from }: Window): boolean {
  return validFrom !== BEGINNING && validFrom < from && validTo >= from;
}

export function seedsOf(current: ReadonlyMap<string, Current>, window: Window): Seed[] {
  return [...current.values()]
    .filter(({ belief }) => crossesStart(belief, window))
    .map(({ triple, belief }) => ({
      id: belief.id,
      triple,
      from: belief.validFrom,
      ...gatheredBy(belief, window.from - 1),
    }));
}

export interface Splicing {
  readonly window: Window;
  readonly stored: ReadonlyMap<string, Stored>;
  readonly current: ReadonlyMap<string, Current>;
  readonly recordedAt: number;
}

/** What is now believed of each fact. Undefined if the change has effects past the window's end. */
export function splice(facts: readonly Stretch[], splicing: Splicing): Map<Stretch, Belief> | undefined {
  const { window, current } = splicing;
  const ids = nameFacts(facts, splicing);
  const crossing = new Set([...current.values()].filter(({ belief }) => belief.validTo > window.to));
  const firstValues = firstValuesOf(facts, current);

  const beliefs = new Map<Stretch, Belief>();
  for (const fact of facts) {
    const id = present(ids.get(fact));
    const known = current.get(id);
    const { origin } = fact;
    const opening = "lead" in origin ? openingOf(origin, fact.from, firstValues.has(fact)) : present(known).belief;
    const marks = fact.marks.filter(([attribute, since]) => attribute === null || since > fact.from);
    let belief: Belief = {
      id,
      subject: opening.subject,
      relation: opening.relation,
      object: opening.object,
      sentence: opening.sentence,
      validFrom: opening.validFrom,
      validFromPrecision: opening.validFromPrecision,
      validFromInferred: opening.validFromInferred,
      timeless: opening.timeless,
      attributes: fact.attributes,
      marks,
      validTo: fact.to,
      validToPrecision: fact.toPrecision,
    };

    if (fact.to > window.to) {
      if (!known || !crossing.delete(known)) return undefined;
      const { attributes, validTo, validToPrecision } = known.belief;
      const before = gatheredBy(known.belief, window.to);
      if (!isDeepStrictEqual(before.attributes, fact.attributes) || isDisputed(before) !== isDisputed(fact))
        return undefined;
      belief = {
        ...belief,
        attributes,
        validTo,
        validToPrecision,
        marks: [...marks, ...known.belief.marks.slice(before.marks.length)],
      };
    }
    beliefs.set(fact, belief);
  }
  return crossing.size === 0 ? beliefs : undefined;
}

/** A value always runs until the next, so with no seed and nothing sooner it is its attribute's first. */
function firstValuesOf(facts: readonly Stretch[], current: ReadonlyMap<string, Current>): Set<Stretch> {
  const firsts = new Map<string, Stretch>();
  for (const fact of facts) {
    const { origin } = fact;
    const { subject, relation, object } = "lead" in origin ? origin.lead : present(current.get(origin.id)).belief;
    if (object !== null) continue;
    const attribute = `${subject} ${relation}`;
    if (fact.from < (firsts.get(attribute)?.from ?? FOREVER)) firsts.set(attribute, fact);
  }
  return new Set(firsts.values());
}

function openingOf(
  origin: Opening,
  from: number,
  isFirstValue: boolean,
): Omit<Belief, "id" | "attributes" | "marks" | "validTo" | "validToPrecision"> {
  const { subject, relation, object, lead } = origin.lead;
  return {
    subject: lead.flipped ? present(object) : subject,
    relation,
    object: lead.flipped ? subject : object,
    sentence: lead.sentence,
    validFrom: from,
    validFromPrecision: origin.precision,
    validFromInferred: origin.inferred,
    timeless: isFirstValue && origin.inferred,
  };
}

/** A fact keeps the id of the one that had its start, or else of one that cited the same statement. */
function nameFacts(facts: readonly Stretch[], { window, stored, current, recordedAt }: Splicing): Map<Stretch, string> {
  const ids = new Map<Stretch, string>();
  const taken = new Set<string>();
  const take = (candidatesOf: (fact: Stretch) => readonly string[]): void => {
    for (const fact of facts) {
      const id = ids.has(fact) ? undefined : candidatesOf(fact).find((candidate) => !taken.has(candidate));
      if (id === undefined) continue;
      ids.set(fact, id);
      taken.add(id);
    }
  };
  const placeOf = (triple: string, from: number, to: number): string =>
    `${from === BEGINNING ? `..${to}` : from} ${triple}`;

  if (current.size > 0) {
    const byPlace = groupBy(current.values(), ({ triple, belief }) =>
      placeOf(triple, belief.validFrom, belief.validTo),
    );
    const samePlace = ({ triple, from, to }: Stretch): Belief[] =>
      (byPlace.get(placeOf(triple, from, to)) ?? []).map(({ belief }) => belief);
    take(({ origin }) => ("id" in origin ? [origin.id] : []));
    take((fact) =>
      samePlace(fact).flatMap(({ id, attributes }) => (attributesConflict(attributes, fact.attributes) ? [] : id)),
    );
    take((fact) => samePlace(fact).map(({ id }) => id));

    const citedBy = new Map<string, string[]>();
    for (const [id, { links }] of stored) {
      for (const [fact] of links) if (current.has(fact) && !taken.has(fact)) append(citedBy, id, fact);
    }
    take(({ citations }) => citations.flatMap(({ statement }) => citedBy.get(statement.id) ?? []));
  }

  // An id made from the content brings a fact back under its old id when a change is undone. That is safe only when
  // every fact of the triple is in view, since one outside the window may have been born with it.
  const salt = window.from === BEGINNING && window.to === FOREVER ? "" : recordedAt;
  const born = (fact: Stretch): string => `${placeOf(fact.triple, fact.from, fact.to)} ${salt}`;
  take((fact) => [`f${digestNear(fact.triple, born(fact))}`]);
  take((fact) => [`f${digestNear(fact.triple, [born(fact), fact.attributes, recordedAt])}`]);
  return ids;
}
