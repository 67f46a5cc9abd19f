import { stemmer } from "stemmer";
import { STOP_WORDS } from "./stop-words.ts";

/** Scripts whose words are not set apart by spaces, or have particles attached. They are matched by character pairs. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const ANY_WORD = new RegExp(
  String.raw`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}]){1,64}(?:\+\+|#(?![\p{L}\p{N}]))?|\p{Extended_Pictographic}`,
  "gu",
);
const ASCII_WORD = /[a-z0-9]{1,64}(?:\+\+|#(?![a-z0-9]))?/g;
/** Accents, Hebrew and Arabic vowel points, and variation selectors. The marks of other scripts are letters' parts. */
const OPTIONAL_MARKS = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u064b-\u065f]|[\ufe00-\ufe0f]/g;
const PLAIN: Readonly<Record<string, string>> = { ß: "ss", ł: "l", ø: "o", đ: "d", æ: "ae", œ: "oe", ı: "i", ς: "σ" };
const MOST_STEMS = 100_000;
/** Set apart from stems, so that "on" never matches the stem of "one". */
const STOP_MARK = " ";

const stems = new Map<string, string>();

/** The terms under which a text is indexed. */
export function termsOf(text: string): string[] {
  return split(text, true);
}

/** The distinct terms that a query looks for. No character of it is syntax. */
export function queryTerms(query: string): string[] {
  const terms = [...new Set(split(query, false))];
  const topical = terms.filter(isTopical);
  return topical.length > 0 ? topical : terms;
}

export function isTopical(term: string): boolean {
  return !term.startsWith(STOP_MARK);
}

export function forgetStems(): void {
  stems.clear();
}

/** A match is a slice, which would keep its whole text in memory. */
export function copyOf(match: string): string {
  return Buffer.from(match).toString();
}

function split(text: string, everyCharacter: boolean): string[] {
  if (!/[^\0-~]/.test(text)) return (text.toLowerCase().match(ASCII_WORD) ?? []).map(stemOf);
  const terms: string[] = [];
  for (const [word, unspaced] of fold(text).matchAll(ANY_WORD)) {
    if (unspaced === undefined) {
      terms.push(stemOf(word));
      continue;
    }
    const characters = [...unspaced];
    characters.forEach((character, at) => {
      if (everyCharacter || characters.length === 1) terms.push(character);
      if (at > 0) terms.push(characters[at - 1] + character);
    });
  }
  return terms;
}

function fold(text: string): string {
  const bare = text.normalize("NFKD").toLowerCase().replace(OPTIONAL_MARKS, "").normalize("NFC");
  return bare.replace(/[ßłøđæœıς]/g, (letter) => PLAIN[letter] ?? letter);
}

function stemOf(word: string): string {
  const known = stems.get(word);
  if (known !== undefined) return known;
  if (stems.size >= MOST_STEMS) stems.clear();
  const own = copyOf(word);
  const stem = STOP_WORDS.has(own) ? STOP_MARK + own : stemmer(own);
  stems.set(own, stem);
  return stem;
}
