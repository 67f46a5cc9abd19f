import { quoted } from "../../errors.ts";
import { ANY_FORM, DESCRIPTORS } from "./lexicon.ts";
import { pairWords } from "./pair-words.ts";
import type { Rarity } from "./rarity.ts";
import type { Name } from "./read-name.ts";
import { type Sketch, term } from "./sketch.ts";
import { slips as slipsBetween } from "./spelling.ts";

/** How two names stand to each other, the closest first. */
export type Fit = "same" | "variant" | "longer" | "different" | "numbered";

export interface NameEvidence {
  readonly fit: Fit;
  readonly weight: number;
  /** Whether they differ as the names in one family or one series do. */
  readonly kin: boolean;
  /** Whether their legal forms are of different families. */
  readonly clash?: true;
  /** Whether they are one name, or forms of one, and it is more than a single word. */
  readonly whole?: boolean;
  readonly describe: () => string;
}

/**
 * The most that a name can make the odds, whatever its rarity. Rare words are shared by kin and by subsidiaries far
 * more often than chance has it, so only the same name merges alone.
 */
const CEILING = { same: 7, variant: 1.5, longer: -0.25, different: -4 } as const;
/** The odds that one whole name is one entity, however common its words, when no third entity bears it. */
const WHOLE_NAME = 6;
const PAIRS_TRIED = 4;
/** Capitalised as in "Mel Bourne" and "Melbourne", where "OpenAI" shows that it is made of two words. */
const PLAIN_WORDS = /^\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)*$/u;

export function compareNames(a: Sketch, b: Sketch, rarity: Rarity): NameEvidence {
  const [ours, theirs] = [a, b].map(({ names }) => names.filter(({ numbers }) => numbers !== "")) as [Name[], Name[]];
  const [one, other] = [ours[0], theirs[0]];
  if (one && other && !ours.some(({ numbers }) => theirs.some((name) => name.numbers === numbers))) {
    return { fit: "numbered", weight: -20, kin: true, describe: describing(one, other, "have different numbers") };
  }
  const [formsA, formsB] = [a, b].map(({ names }) => names.flatMap(({ forms }) => forms)) as [string[], string[]];
  const organisation = rarity.withForms > 0.15 || formsA.length + formsB.length > 0;
  let best: NameEvidence | undefined;
  for (const [x, y] of likeliest(a, b)) {
    const found = comparePair(x, y, rarity, organisation);
    if (!best || found.weight > best.weight) best = found;
  }
  if (!best) return { fit: "different", weight: 0, kin: false, describe: () => "One has no name." };
  if (!clash(formsA, formsB)) return best;
  const { describe } = best;
  return { ...best, clash: true, weight: best.weight - 5, describe: () => `${describe()} Their legal forms differ.` };
}

function clash(a: readonly string[], b: readonly string[]): boolean {
  const [ours = [], theirs = []] = [a, b].map((forms) => forms.filter((form) => form !== ANY_FORM));
  return ours.length > 0 && theirs.length > 0 && !ours.some((form) => theirs.includes(form));
}

/** A partial name counts only if it is matched exactly, or "Holt" would make "Mira Holt" fit "Teo Holt". */
function likeliest(a: Sketch, b: Sketch): (readonly [Name, Name, number])[] {
  const pairs: [Name, Name, number][] = [];
  for (const x of a.names) {
    for (const y of b.names) {
      if ((a.partial.has(x) || b.partial.has(y)) && x.letters !== y.letters) continue;
      let overlap = Number(x.numbers === y.numbers) - (x.words.length + y.words.length) / 2;
      for (const word of x.words) overlap += y.words.includes(word) ? 3 : Number(y.letters.includes(word.slice(0, 3)));
      pairs.push([x, y, overlap]);
    }
  }
  return pairs.sort((p, q) => q[2] - p[2]).slice(0, PAIRS_TRIED);
}

function comparePair(a: Name, b: Name, rarity: Rarity, organisation: boolean): NameEvidence {
  const evidence = (fit: keyof typeof CEILING, bits: number, how: string, kin = false): NameEvidence => ({
    fit,
    weight: Math.min(bits, rarity.prior + CEILING[fit]),
    kin,
    whole: (fit === "same" || fit === "variant") && (organisation || a.words.length > 1),
    describe: describing(a, b, how),
  });
  const spacing = a.letters === b.letters || (organisation && (a.unspaced === b.unspaced || runTogether(a, b)));
  const pairing = pairWords(a.words, spacing ? a.words : b.words, rarity, organisation);
  const { left, right, slips, doubts, kin } = pairing;
  const bits = pairing.bits + (a.numbers !== "" && a.numbers === b.numbers ? 3 : 0);
  const unpaired = left.length + right.length;
  if (left.length === a.words.length && unpaired > 0) return evidence("different", -8, "have nothing in common", true);
  if (left.length > 0 && right.length > 0) {
    return evidence("different", Math.max(-8, bits - 5 - unpaired / 2), "each have a word that the other lacks", true);
  }
  if (a.numbers !== b.numbers) return evidence("different", bits - 4 - unpaired, "differ by a number or suffix", true);
  if (a.title && b.title && a.title !== b.title && a.title !== "any" && b.title !== "any") {
    return evidence("different", bits - 6, "have different titles", true);
  }
  if (unpaired > 0) {
    const { words } = left.length > 0 ? a : b;
    // A middle name or "Group" is often left out. Any other word is likely to mark a branch or a relative.
    const optional = (word: string): boolean =>
      organisation
        ? DESCRIPTORS.has(word)
        : words.length < 5 && word !== words[0] && word !== words.at(-1) && !/\(| of /.test(a.text + b.text);
    const fit = [...left, ...right].every(optional) && !pairing.loose ? "variant" : "longer";
    return evidence(fit, bits - 1.5 - unpaired, "agree, but one has more words", kin);
  }
  // "Bank (China)" is some bank there, and not the Bank of China.
  if (differ(/ of /i, a, b) && differ(/\(/, a, b))
    return evidence("longer", bits, "have the same words, put otherwise");
  // Where hardly anything has a legal form, "Ada Holt Company" is likely to be named after "Ada Holt".
  if (rarity.withForms < 0.02 && (a.forms.length === 0) !== (b.forms.length === 0)) {
    return evidence("variant", bits, "differ by a legal form");
  }
  if (!organisation && a.words.length !== b.words.length && PLAIN_WORDS.test(`${a.text} ${b.text}`)) {
    return evidence("variant", bits, "are spaced differently");
  }
  if (pairing.loose) return evidence("longer", bits, "are somewhat alike", kin);
  if (!organisation && differ(/\(/, a, b)) return evidence("variant", bits, "differ by brackets");
  if (doubts > 0 || slips > 2) return evidence("variant", bits, "could be forms of one name", kin);
  if (a.accents !== "" && b.accents !== "" && a.accents !== b.accents) {
    return evidence("variant", bits, "have different accents");
  }
  if (pairing.reordered && !a.inverted && !b.inverted) {
    const fit = !differ(/ of /i, a, b) && slips === 0 && a.words.length === 2 ? "same" : "variant";
    return evidence(fit, bits - 3, "have the same words in another order");
  }
  if (slips > 0) {
    const whole = organisation ? rarity.prior + WHOLE_NAME - 1 - slips : 0;
    return evidence("same", Math.max(whole, bits - 1), "differ by a slip or an abbreviation");
  }
  // One word alone may be just part of a person's name.
  const namesakes = organisation ? 0 : Math.log2(1 + rarity.others(term.name(a)));
  const whole = organisation || a.words.length > 1 ? rarity.prior + WHOLE_NAME - 2 * namesakes : 0;
  return evidence("same", Math.max(whole, bits), "are the same name");
}

/** Whether a slip fell on a space. A lone letter is no slip: "Harbour Fund A" is not "Harbour Fund". */
function runTogether(a: Name, b: Name): boolean {
  if (a.words.length === b.words.length || a.letters.length < 10) return false;
  return slipsBetween(a.letters, b.letters, 1) < 2 && [...a.words, ...b.words].every((word) => word.length > 1);
}

function differ(mark: RegExp, a: Name, b: Name): boolean {
  return mark.test(a.text) !== mark.test(b.text);
}

function describing(a: Name, b: Name, how: string): () => string {
  return () => `${quoted(a.text)} and ${quoted(b.text)} ${how}.`;
}
