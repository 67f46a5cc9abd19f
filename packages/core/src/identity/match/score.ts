// The score of a pair: prior odds, plus the weight of each piece of evidence, in bits.
import type { EntityType } from "@erstwhile/ontology";
import { quoted } from "../../errors.ts";
import type { Party } from "../party.ts";
import { compareNames, type NameEvidence } from "./compare-names.ts";
import { compareValues, type ValueEvidence } from "./compare-values.ts";
import { prefixOf } from "./identifiers.ts";
import type { Signal } from "./proposal.ts";
import { type Counts, Rarity } from "./rarity.ts";
import { sketchOf, term } from "./sketch.ts";

export interface Score {
  /** Log2 of the odds that the two are one. */
  readonly bits: number;
  /** Whether an identifying attribute agrees. */
  readonly identified: boolean;
  /** Whether something speaks against it, as opposed to too little speaking for it. */
  readonly opposed: boolean;
  /** Their weights add up to `bits`. */
  readonly signals: () => Signal[];
}

/** A probability of 0.9. */
export const MERGE_BITS = Math.log2(9);
/** A probability of 0.5. */
export const REVIEW_BITS = 0;
const RULED_OUT = -40;
/** Attributes overlap, as a town and its postcode do, so each further one counts for this much of the one before. */
const OVERLAP = 0.85;
/** Where a pair is held when it looks alike for reasons that two entities could well have. */
const HELD_BITS = 1;

type Part = Omit<Signal, "detail"> & { readonly describe: () => string };

export function probability(bits: number): number {
  return 1 / (1 + 2 ** -bits);
}

export function scorePair(left: Party, right: Party, type: EntityType, counts: Counts): Score {
  const [a, b] = [sketchOf(left), sketchOf(right)];
  const rarity = new Rarity(counts, a, b);
  const name = compareNames(a, b, rarity);
  const values = compareValues(a, b, type, rarity);
  const identified = values.some(({ fit }) => fit === "identifies");
  const barriers = barriersBetween(left, right);
  const parts: Part[] = [
    part("PRIOR", -rarity.prior, () => `The group has ${counts(term.everyone)} entities of this type.`),
    part("NAME", name.weight, name.describe),
    ...discounted(values.filter(({ weight }) => weight >= 0)),
    ...discounted(values.filter(({ weight }) => weight < 0)),
    ...sharedNeighbours(left, right, rarity),
    ...barriers,
  ];
  let bits = parts.reduce((sum, { weight }) => sum + weight, 0);
  const caution = bits > REVIEW_BITS && !identified ? cautionFor(name, values) : undefined;
  if (caution) {
    const held = caution.review ? Math.min(bits, HELD_BITS) : REVIEW_BITS - 2;
    parts.push(part("CAUTION", held - bits, () => caution.reason));
    bits = held;
  }
  const firm = name.clash || values.some(isDisputed) || caution !== undefined;
  const contrary = name.kin || values.some(({ weight }) => weight <= -2);
  return {
    bits,
    identified,
    opposed: barriers.length > 0 || (firm && bits < MERGE_BITS) || (contrary && bits < REVIEW_BITS),
    signals: () => parts.map(({ describe, ...signal }) => ({ ...signal, detail: describe() })),
  };
}

function isDisputed({ stable, fit }: ValueEvidence): boolean {
  return stable && (fit === "close" || fit === "different");
}

function part(kind: Signal["kind"], weight: number, describe: () => string): Part {
  return { kind, attribute: null, weight, describe };
}

function discounted(values: readonly ValueEvidence[]): Part[] {
  return values
    .toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
    .map(({ attribute, fit, weight, describe }, rank) => ({
      kind: fit === "identifies" ? "IDENTIFIER" : "ATTRIBUTE",
      attribute,
      weight: weight * OVERLAP ** rank,
      describe,
    }));
}

/** Enough to settle a variant of a name, and never a different or a longer one. */
function sharedNeighbours(a: Party, b: Party, rarity: Rarity): Part[] {
  const shared = a.neighbours.filter((neighbour) => b.neighbours.includes(neighbour));
  if (shared.length === 0) return [];
  const bits = shared.reduce(
    (sum, neighbour) => sum + 1.5 / Math.sqrt(1 + rarity.others(term.neighbour(neighbour))),
    0,
  );
  const whom = shared.length === 1 ? "one entity" : `${shared.length} entities`;
  return [part("NEIGHBOURS", Math.min(bits, 3), () => `Both are related to ${whom} in the same way.`)];
}

function barriersBetween(a: Party, b: Party): Part[] {
  if (a.type !== b.type) return [part("TYPE", RULED_OUT, () => `Their types are ${a.type} and ${b.type}.`)];
  for (const key of a.keys) {
    const rival = b.keys.find((other) => other !== key && prefixOf(other) === prefixOf(key));
    if (rival !== undefined)
      return [part("KEY", RULED_OUT, () => `Their keys are ${quoted(key)} and ${quoted(rival)}.`)];
  }
  return [];
}

/** The cases in which adding up the evidence overstates it. */
function cautionFor(
  name: NameEvidence,
  values: readonly ValueEvidence[],
): { readonly reason: string; readonly review: boolean } | undefined {
  if (name.fit === "numbered") return { reason: "Things in a series have much in common.", review: false };
  const agreed = values.filter(({ fit, weight }) => fit === "same" && weight > 1);
  const disputed = values.filter(isDisputed);
  if (disputed.length > 0 && agreed.length === 0) {
    return {
      reason: "A stable attribute disagrees, and no telling attribute agrees.",
      review: disputed.every(({ fit }) => fit === "close"),
    };
  }
  const differing = values.filter(({ fit }) => fit === "different");
  if (!name.whole && differing.length > 1 && agreed.filter(({ weight }) => weight > 3).length < 2) {
    return { reason: "Several attributes differ, and the one that agrees may do so by chance.", review: true };
  }
  const dates = values.filter(({ dated }) => dated);
  const unlike = name.kin || (name.fit !== "same" && dates.length > 0);
  if (unlike && dates.every(({ fit }) => fit === "different")) {
    return {
      reason: "The names differ, and kin or colleagues could share all the rest.",
      review: !name.kin || dates.length === 0,
    };
  }
  return undefined;
}
