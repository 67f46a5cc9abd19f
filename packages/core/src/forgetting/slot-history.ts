// Finds every version that some slots have held since a commit.

import { append, groupBy, present } from "../collections.ts";
import { ALL_TIME } from "../fold/fold.ts";
import type { Triple } from "../fold/statement.ts";
import type { Stored } from "../refold/kept-statement.ts";
import { type Arena, arenaOfAll, type Bench, loadWindow } from "../refold/load.ts";
import type { Query } from "../store/query.ts";
import type { EvidenceRow, FactRow, ValueRow } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";
import type { Binding } from "./bindings.ts";
import { among } from "./history.ts";

export type Version = FactRow | ValueRow;

export interface SlotHistory {
  readonly arena: Arena;
  readonly versions: readonly Version[];
  /** The statements that the slots hold now. */
  readonly stored: readonly Stored[];
  readonly triples: readonly string[];
}

/**
 * The slots on which the claims may have had an effect, with all that they lead to. A slot that has not changed since
 * then is left out: there the claim only repeated what was known, however often.
 */
export async function slotHistory(
  seeds: readonly Binding[],
  evidence: readonly EvidenceRow[],
  since: number,
  bench: Bench,
): Promise<SlotHistory> {
  const { draft, rivalry } = bench;
  const cited = groupBy(evidence, ({ claim }) => claim);
  const citing = new Map<string, string[]>();
  for (const { row, statement } of seeds) {
    for (const { fact } of cited.get(row.id) ?? []) append(citing, statement.triple, fact);
  }
  const loaded = new Map<string, Promise<Version[]>>();
  const load = async (arena: Arena): Promise<Version[]> => {
    for (const [slot, relation] of arena) {
      if (!loaded.has(slot)) loaded.set(slot, versionsIn(slot, relation, citing.get(slot) ?? [], since, bench));
    }
    return (await Promise.all([...arena.keys()].map((slot) => present(loaded.get(slot))))).flat();
  };
  const changed = ({ recordedFrom, recordedTo }: Version): boolean => recordedFrom >= since || recordedTo < FOREVER;
  const triplesOf = (rows: readonly Version[]): Triple[] =>
    rows.flatMap((row): Triple | [] => {
      const { subject, relation } = row;
      if ("value" in row) return { triple: `${subject}==${relation}`, subject, relation, object: null };
      return rivalry.ruleOf(relation).event ? [] : rivalry.between(subject, relation, row.object);
    });
  // After a migration, the facts that a claim made before may lie in other slots than it now leads to.
  const made = {
    index: "key",
    where: { id: among(evidence.map(({ fact }) => fact)), recordedTo: { gt: since, lt: FOREVER } },
  } as const;
  const earlier = triplesOf((await Promise.all([draft.find("facts", made), draft.find("values", made)])).flat());
  const all = [...earlier, ...seeds.map(({ statement }) => statement)];
  const distinct = [...new Map(all.map((seed) => [seed.triple, seed])).values()];
  const stirred = await Promise.all(distinct.map(async (seed) => (await load(rivalry.arenaOf(seed))).some(changed)));

  const arena: Arena = new Map();
  const versions = new Map<string, Version>();
  const stored = new Map<string, Stored>();
  const triples = new Set<string>();
  for (let reached: Triple[] = distinct.filter((_, position) => stirred[position]); reached.length > 0; ) {
    for (const { triple, object } of reached) if (object !== null) triples.add(triple);
    const next = new Map([...arenaOfAll(reached, rivalry)].filter(([slot]) => !arena.has(slot)));
    for (const [slot, relation] of next) arena.set(slot, relation);
    const [rows, now] = await Promise.all([load(next), loadWindow(next, ALL_TIME, bench)]);
    for (const row of rows) versions.set(`${row.id} ${row.recordedFrom}`, row);
    for (const [id, one] of now.stored) stored.set(id, one);
    reached = [...[...now.stored.values()].map(({ statement }) => statement), ...triplesOf(rows)];
  }
  return { arena, versions: [...versions.values()], stored: [...stored.values()], triples: [...triples] };
}

/** A slot's name holds the ends that it fixes; see `Rivalry.slotsOf`. An event's does not, so its facts are given. */
export async function versionsIn(
  slot: string,
  relation: string,
  cited: readonly string[],
  since: number,
  bench: Bench,
): Promise<Version[]> {
  const { draft, rivalry } = bench;
  const recordedTo = { gte: since };
  const owner = /^([^>=]+)==/.exec(slot)?.[1];
  if (owner) return draft.find("values", { index: "bySubject", where: { subject: owner, relation, recordedTo } });
  const { event, symmetric } = rivalry.ruleOf(relation);
  if (event) return draft.find("facts", { index: "key", where: { id: among(cited), recordedTo } });

  const between = async (subject: string, object: string): Promise<FactRow[]> => {
    const from = { index: "bySubjectRelation", where: { subject, relation, recordedTo } } as const;
    const to = { index: "byObjectRelation", where: { object, relation, recordedTo } } as const;
    if (!subject || !object) return draft.find("facts", subject ? from : to);
    const { index } = await narrower([from, to], bench);
    return draft.find("facts", { index, where: { ...from.where, object } });
  };
  const [first = "", second = ""] = slot.split(">");
  return (await Promise.all([between(first, second), symmetric ? between(second, first) : []])).flat();
}

/** Counts no further than it must, so that a hub at one end costs nothing. */
async function narrower(ways: readonly Query<"facts">[], { draft }: Bench): Promise<Query<"facts">> {
  for (let limit = 32; ; limit *= 8) {
    const counts = await Promise.all(ways.map((way) => draft.count("facts", { ...way, limit })));
    const way = ways[counts.findIndex((count) => count < limit)];
    if (way) return way;
  }
}
