// Why two entities were or were not merged.
import { type Ontology, storedTypeOf } from "@erstwhile/ontology";

import type { BatchingReader } from "../../store/batching-reader.ts";
import { FOREVER } from "../../time/moment.ts";
import { noSuchEntity } from "../manual.ts";
import { bars, joins, type Merge } from "../merge-decision.ts";
import { partyOf } from "../party.ts";
import { loadProfiles, type Profile } from "../profile.ts";
import type { Signal } from "./proposal.ts";
import { MERGE_BITS, probability, REVIEW_BITS, scorePair } from "./score.ts";
import { TermIndex } from "./term-index.ts";

export type ComparisonOutcome = "MERGED" | "KEPT_APART" | "RULED_OUT" | "PENDING" | "LIKELY" | "UNSURE" | "UNLIKELY";

export interface EntityComparison {
  readonly left: string;
  readonly right: string;
  readonly outcome: ComparisonOutcome;
  readonly explanation: string;
  readonly score: number;
  readonly signals: readonly Signal[];
  /** The ids of the merges that lead from one to the other, or else of the decisions between them. */
  readonly decisions: readonly string[];
}

const EXPLANATIONS: Readonly<Record<ComparisonOutcome, string>> = {
  MERGED: "They are one entity.",
  KEPT_APART: "A person said that they are not the same, or undid their merge.",
  RULED_OUT: "Entities of different types, or with different keys of one kind, are never merged automatically.",
  PENDING: "They may be the same, and the question is in the review queue.",
  LIKELY:
    "They score high enough to merge, but no write has joined them. resolveEntities will, unless a third fits as well.",
  UNSURE: "They may be the same, but score too low to merge without a person.",
  UNLIKELY: "The evidence is too weak, or against it.",
};

export async function compareEntities(
  left: string,
  right: string,
  reader: BatchingReader,
  ontology: Ontology,
): Promise<EntityComparison> {
  const profiles = await loadProfiles([left, right], reader);
  const [a, b] = [left, right].map((id) => {
    const profile = profiles.get(id);
    if (!profile) throw noSuchEntity(id);
    return profile;
  }) as [Profile, Profile];
  const merged = a.id === b.id;
  // Of one entity, the parts that the ids first named are compared.
  const side = (profile: Profile, id: string): Profile =>
    merged ? { ...profile, id, origins: profile.origins.filter((origin) => origin.id === id) } : profile;
  const [x, y] = [partyOf(side(a, left)), partyOf(side(b, right))];
  const index = new TermIndex(reader);
  const [links] = await Promise.all([linksOf(a, reader), index.load([x, y])]);
  const score = scorePair(x, y, storedTypeOf(ontology, a.type), index.counts(a.type));
  const signals = score.signals();

  const theirs = new Set(b.origins.map(({ id }) => id));
  const decisions = merged
    ? chain(left, right, links.filter(joins))
    : links.filter(({ leftOrigin, rightOrigin }) => theirs.has(leftOrigin) || theirs.has(rightOrigin));
  const outcome = merged ? "MERGED" : outcomeOf(decisions, signals, score.bits);
  return {
    left,
    right,
    outcome,
    explanation: EXPLANATIONS[outcome],
    score: probability(score.bits),
    signals,
    decisions: decisions.map(({ id }) => id),
  };
}

function outcomeOf(between: readonly Merge[], signals: readonly Signal[], bits: number): ComparisonOutcome {
  if (between.some(bars)) return "KEPT_APART";
  if (signals.some(({ kind }) => kind === "TYPE" || kind === "KEY")) return "RULED_OUT";
  if (between.some(({ status }) => status === "PENDING")) return "PENDING";
  return bits >= MERGE_BITS ? "LIKELY" : bits > REVIEW_BITS ? "UNSURE" : "UNLIKELY";
}

async function linksOf({ origins }: Profile, reader: BatchingReader): Promise<Merge[]> {
  const found = await Promise.all(
    origins.flatMap(({ id }) => [
      reader.find("decisions", { index: "byLeft", where: { leftOrigin: id, recordedTo: FOREVER } }),
      reader.find("decisions", { index: "byRight", where: { rightOrigin: id, recordedTo: FOREVER } }),
    ]),
  );
  return found.flat() as Merge[];
}

/** The shortest run of merges from one origin to another. */
function chain(from: string, to: string, links: readonly Merge[]): Merge[] {
  const routes = new Map<string, Merge[]>([[from, []]]);
  for (const [origin, route] of routes) {
    if (origin === to) return route;
    for (const link of links) {
      const next = link.leftOrigin === origin ? link.rightOrigin : link.rightOrigin === origin ? link.leftOrigin : from;
      if (!routes.has(next)) routes.set(next, [...route, link]);
    }
  }
  return [];
}
