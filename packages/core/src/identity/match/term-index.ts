// The stored counts and holders of terms. A term is one row, so reading or filing it costs the same in any group.
import { groupBy } from "../../collections.ts";
import { digest } from "../../ids.ts";
import type { Draft } from "../../ledger/draft.ts";
import type { BatchingReader } from "../../store/batching-reader.ts";
import type { MatchTermRow } from "../../store/tables/matching.ts";
import type { Party } from "../party.ts";
import type { Holders } from "./matcher.ts";
import type { Counts } from "./rarity.ts";
import { leadsToCandidates, sketchOf, term } from "./sketch.ts";

/** A term with more holders than this finds no candidates in a write. */
export const MOST_HOLDERS = 16;

export interface PartyChange {
  readonly before: Party | null;
  readonly after: Party | null;
}

interface Entry {
  readonly key: string;
  count: number;
  ids: string[];
}

interface Move {
  readonly party: Party;
  readonly term: string;
  readonly step: 1 | -1;
}

const indexes = new WeakMap<Draft, TermIndex>();

/** The terms that one commit, or one read, has needed so far. */
export class TermIndex {
  readonly #reader: BatchingReader;
  readonly #byType = new Map<string, Map<string, Entry>>();

  constructor(reader: BatchingReader) {
    this.#reader = reader;
  }

  static of(draft: Draft): TermIndex {
    const index = indexes.get(draft) ?? new TermIndex(draft);
    indexes.set(draft, index);
    return index;
  }

  holders(type: string): (term: string) => Holders | undefined {
    const entries = this.#entries(type);
    return (term) => entries.get(term);
  }

  /** A term that is not loaded counts as held by nobody. */
  counts(type: string): Counts {
    const entries = this.#entries(type);
    return (term) => entries.get(term)?.count ?? 0;
  }

  load(parties: readonly Party[]): Promise<void> {
    return this.#load(
      parties.map((party) => [party.type, [...sketchOf(party).terms, term.organisations, term.aliased]]),
    );
  }

  /** Writes only the terms that a party gained or lost. */
  async file(changes: readonly PartyChange[], draft: Draft): Promise<void> {
    const moves: Move[] = [];
    for (const { before, after } of changes) moves.push(...only(before, after, -1), ...only(after, before, 1));
    if (moves.length === 0) return;
    await this.#load(moves.map(({ party, term }) => [party.type, [term]]));
    for (const [entry, own] of groupBy(moves, ({ party, term }) => this.#entries(party.type).get(term) as Entry)) {
      const stored = entry.count > 0;
      for (const { party, term, step } of own.sort((a, b) => a.step - b.step)) {
        entry.count += step;
        if (step < 0) entry.ids = entry.ids.filter((id) => id !== party.id);
        else if (entry.ids.length < MOST_HOLDERS && leadsToCandidates(term)) entry.ids.push(party.id);
      }
      entry.count = Math.max(entry.count, 0);
      const row: MatchTermRow = { term: entry.key, count: entry.count, holders: entry.ids.join(" ") };
      if (entry.count > 0) draft[stored ? "update" : "insert"]("matchTerms", row);
      else if (stored) draft.remove("matchTerms", row);
    }
    // A row may change only once between flushes.
    await draft.flush();
  }

  async #load(wanted: readonly (readonly [type: string, terms: Iterable<string>])[]): Promise<void> {
    const fresh = new Map<string, Entry>();
    for (const [type, terms] of wanted) {
      const entries = this.#entries(type);
      for (const term of terms) {
        if (entries.has(term)) continue;
        const entry = { key: digest(`${type}\n${term}`).slice(0, 12), count: 0, ids: [] };
        entries.set(term, entry);
        fresh.set(entry.key, entry);
      }
    }
    if (fresh.size === 0) return;
    const rows = await this.#reader.find("matchTerms", { index: "key", where: { term: { in: [...fresh.keys()] } } });
    for (const { term, count, holders } of rows) {
      Object.assign(fresh.get(term) as Entry, { count, ids: holders === "" ? [] : holders.split(" ") });
    }
  }

  #entries(type: string): Map<string, Entry> {
    const entries = this.#byType.get(type) ?? new Map<string, Entry>();
    this.#byType.set(type, entries);
    return entries;
  }
}

/** The terms that `party` is filed under and `other` is not. */
function only(party: Party | null, other: Party | null, step: 1 | -1): Move[] {
  if (!party) return [];
  const kept = other?.id === party.id && other.type === party.type ? sketchOf(other).terms : undefined;
  return [...sketchOf(party).terms].filter((term) => !kept?.has(term)).map((term) => ({ party, term, step }));
}
