import type { EntityType } from "@erstwhile/ontology";
import { quoted } from "../../errors.ts";
import { identifier } from "./identifiers.ts";
import type { Rarity } from "./rarity.ts";
import { type Sketch, term, type Value } from "./sketch.ts";
import { slips } from "./spelling.ts";

export interface ValueEvidence {
  readonly attribute: string;
  readonly fit: "identifies" | "same" | "within" | "close" | "different";
  readonly weight: number;
  /** Declared stable. */
  readonly stable: boolean;
  /** A date, which kin and colleagues do not share as they do an address. */
  readonly dated: boolean;
  readonly describe: () => string;
}

/** A guess at how many values of each shape there are. */
const VARIETY = { date: 500, code: 100, words: 8, amount: 4 } as const;
/** How much less a near miss says than a match. Dates and codes have many innocent neighbours. */
const NEAR_MISS = { date: 7, code: 6, words: 2, amount: 0 } as const;
/** An identifier that more entities than this share is a placeholder, such as "unknown". */
const MOST_SHARERS = 3;

/** The evidence of each attribute that both entities have. */
export function compareValues(a: Sketch, b: Sketch, type: EntityType, rarity: Rarity): ValueEvidence[] {
  const found: ValueEvidence[] = [];
  for (const [attribute, ours] of a.values) {
    const theirs = b.values.get(attribute);
    if (theirs) found.push(compareAttribute(attribute, ours, theirs, type, rarity));
  }
  return found;
}

function compareAttribute(
  attribute: string,
  ours: readonly Value[],
  theirs: readonly Value[],
  type: EntityType,
  rarity: Rarity,
): ValueEvidence {
  const stable = type.stable.includes(attribute);
  const identifying = type.keys.includes(attribute);
  const among = rarity.others(term.attribute(attribute));
  const bitsOf = (value: Value): number =>
    rarity.of(term.value(attribute, value), among, VARIETY[value.letters.length < 4 ? "amount" : value.shape]);

  let [x, y] = [ours[0] as Value, theirs[0] as Value];
  const dated = x.shape === "date" && y.shape === "date";
  let fit: ValueEvidence["fit"] = "different";
  let weight = stable ? (dated ? -9 : -5) : dated ? -5 : identifying ? -4 : -2;
  for (const one of ours) {
    for (const other of theirs) {
      const same = one.letters === other.letters;
      const likeness: ValueEvidence["fit"] = same ? "same" : fit === "same" ? "different" : nearness(one, other);
      if (likeness === "different") continue;
      const identifies =
        identifying && isOneIdentifier(one, other) && rarity.others(term.value(attribute, one)) < MOST_SHARERS;
      const bits = same ? bitsOf(one) - 0.3 : Math.min(bitsOf(one), bitsOf(other)) - NEAR_MISS[one.shape];
      const worth = identifies ? rarity.prior + 14 : Math.max(bits, same ? 0 : -1);
      if (worth <= weight) continue;
      [x, y, weight, fit] = [one, other, worth, identifies ? "identifies" : likeness];
    }
  }
  const describe = (): string =>
    fit === "same" || fit === "identifies"
      ? `Both have ${quoted(x.shown)}.`
      : `${quoted(x.shown)} and ${quoted(y.shown)} ${fit === "different" ? "differ" : "nearly agree"}.`;
  return { attribute, fit, weight, stable, dated, describe };
}

function isOneIdentifier(a: Value, b: Value): boolean {
  return identifier(a.shown) === identifier(b.shown);
}

function nearness(a: Value, b: Value): "within" | "close" | "different" {
  if (a.shape === "amount" || b.shape === "amount") return "different";
  const [short, long] = a.letters.length <= b.letters.length ? [a, b] : [b, a];
  if (short.letters.length < 4) return "different";
  // One is the other told more exactly: "1951" and "1951-02-03", or "Devon" and "West Devon".
  if (short.text.length < long.text.length && ` ${long.text} `.includes(` ${short.text} `)) return "within";
  // Most years are one slip from some other year.
  if (short.shape !== "words" && long.letters.length < 5) return "different";
  // "male" and "female" are two slips apart.
  const most = short.shape !== "date" && short.letters.length > 8 ? 2 : 1;
  return slips(a.letters, b.letters, most) <= most ? "close" : "different";
}
