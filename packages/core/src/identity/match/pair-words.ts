// Pairs the words of two names, the surest pairings first.
import { NICKNAMES } from "./lexicon.ts";
import type { Rarity } from "./rarity.ts";
import { term } from "./sketch.ts";
import { contracts, slips } from "./spelling.ts";

export interface Pairing {
  /** What the paired words say for the names being one, in bits. */
  bits: number;
  /** Differences that are hardly ever two names: a slip in a long word, or an organisation's abbreviation. */
  slips: number;
  /** Differences that may well be: an initial, a nickname, or a short word that is one letter off. */
  doubts: number;
  /** Whether a word differs as the names of kin do, like "Maria" and "Mario". */
  kin: boolean;
  /** Whether a pairing is so loose that it raises no question by itself, like "Liberia" with "Nigeria". */
  loose: boolean;
  reordered: boolean;
  /** The words of each name that found no partner. */
  readonly left: string[];
  readonly right: string[];
}

interface Likeness {
  readonly bits: number;
  readonly sure: boolean;
  readonly kin?: boolean;
  readonly loose?: boolean;
}

export function pairWords(a: readonly string[], b: readonly string[], rarity: Rarity, organisation: boolean): Pairing {
  const pairing: Pairing = {
    bits: 0,
    slips: 0,
    doubts: 0,
    kin: false,
    loose: false,
    reordered: false,
    left: [],
    right: [...b],
  };
  const { left, right } = pairing;
  let reached = -1;
  for (const word of a) {
    const at = right.indexOf(word);
    if (at < 0) left.push(word);
    else {
      right.splice(at, 1);
      pairing.bits += rarity.ofWord(word);
      const place = b.indexOf(word, reached + 1);
      if (place < 0) pairing.reordered = true;
      else reached = place;
    }
  }
  pairRuns(left, right, pairing, rarity);
  pairRuns(right, left, pairing, rarity);
  for (const word of [...left]) {
    let best: (Likeness & { at: number }) | undefined;
    for (const [at, other] of right.entries()) {
      const found = likeness(word, other, rarity, organisation);
      if (found && (!best || found.bits > best.bits)) best = { ...found, at };
    }
    if (!best) continue;
    left.splice(left.indexOf(word), 1);
    right.splice(best.at, 1);
    pairing.bits += best.bits;
    pairing[best.sure ? "slips" : "doubts"]++;
    pairing.kin ||= best.kin ?? false;
    pairing.loose ||= !best.sure && (best.loose ?? false);
  }
  return pairing;
}

/** Pairs one word with several: "goodwill" with "good will", and "jc" with "jean claude". */
function pairRuns(ones: string[], runs: string[], pairing: Pairing, rarity: Rarity): void {
  for (let at = ones.length - 1; at >= 0 && runs.length > 1; at--) {
    const word = ones[at] as string;
    const from = runs.findIndex((first) => first[0] === word[0]);
    for (let [to, joined, initials] = [from, "", ""]; from >= 0 && to < runs.length; to++) {
      joined += runs[to];
      initials += runs[to]?.[0];
      if (to === from || (joined !== word && initials !== word)) continue;
      pairing.bits += joined === word ? rarity.ofWord(word) : 2.5 * word.length;
      if (joined !== word) pairing.doubts++;
      ones.splice(at, 1);
      runs.splice(from, to - from + 1);
      break;
    }
  }
}

/** Whether only the vowels differ, as they do between "Devinder" and "Davinder", who may be two people. */
function respelt(a: string, b: string): boolean {
  return a.length === b.length && a.replace(/[aeiouy]/g, "") === b.replace(/[aeiouy]/g, "");
}

function likeness(a: string, b: string, rarity: Rarity, organisation: boolean): Likeness | undefined {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  // In a script with a sign for each syllable or word, one sign is no slip.
  if (long > "\u3000") return short.length > 3 && slips(a, b, 1) < 2 ? { bits: 4, sure: false, kin: true } : undefined;
  if (short.length === 1) return long.startsWith(short) ? { bits: 1.5, sure: false } : undefined;
  const most = short.length > 4 && long.length > 5 ? 2 : 1;
  const distance = long.length > 2 ? slips(a, b, most) : most + 1;
  const shortened = long.startsWith(short) || contracts(short, long);
  const familiar = (NICKNAMES.get(a) ?? a) === (NICKNAMES.get(b) ?? b);
  const stem = short.length > 5 && long.startsWith(short.slice(0, -1));
  if (distance > most && !shortened && !familiar && !stem) return undefined;

  const bits = Math.min(rarity.ofWord(a), rarity.ofWord(b));
  if (organisation && (long === `${short}s` || long === `${short.slice(0, -1)}ies`)) {
    return { bits: bits - 1, sure: short.length > 3 };
  }
  if (distance > most) {
    // A shortened word is trusted only where the whole one is an everyday word of the trade.
    const everyday = rarity.others(term.word(long)) > 1 || long.length > 8;
    const sure = organisation && shortened && everyday && short.length > 2;
    return {
      bits: Math.min(bits - 3, 2 * short.length - 2),
      sure,
      loose: !familiar && (short.length < 3 || rarity.others(term.word(short)) > 2),
    };
  }
  // A slip is much rarer than the word that was meant. Two words that others also bear are two words.
  const [few = 0, many = 0] = [a, b].map((word) => rarity.others(term.word(word))).sort((x, y) => x - y);
  const established = few > many / 8;
  const ending = long.startsWith(short.slice(0, -1)) && /[aeo]$/.test(long) && a.at(-1) !== b.at(-1);
  // Short words that differ by a letter are many, but few differ by a swap or a letter dropped from within.
  const inside = a.length === b.length ? [...a].sort().join() === [...b].sort().join() : !long.startsWith(short);
  const roomy =
    distance === 1 ? long.length >= (organisation ? (inside ? 5 : 6) : 8) : organisation && short.length >= 9;
  const unheardOf = distance === 1 && few === 0 && many > 2 && long.length >= (inside ? 4 : 5);
  const sure = organisation
    ? ((roomy && !established) || unheardOf) && (a[0] === b[0] || (inside && long.length > 5))
    : roomy && !established && a[0] === b[0] && !ending && !respelt(a, b);
  return {
    bits: bits - 1 - 2 * distance - Number(established),
    sure,
    kin: ending && established,
    loose: !familiar && (distance > 1 || established),
  };
}
