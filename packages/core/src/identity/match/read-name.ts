import { LRUCache } from "lru-cache";
import { normaliseName } from "../normalise-name.ts";
import * as lexicon from "./lexicon.ts";
import { slips } from "./spelling.ts";

/** A name taken apart. */
export interface Name {
  readonly text: string;
  /** What is left without titles, fillers, numbers and legal forms. */
  readonly words: readonly string[];
  /** The words run together. */
  readonly letters: string;
  /** All of it run together, legal forms included. */
  readonly unspaced: string;
  /** Its numbers and generation suffixes, in order. Empty if it has none. */
  readonly numbers: string;
  /** The families of its legal forms. */
  readonly forms: readonly string[];
  readonly title: string | null;
  /** Its accented letters. */
  readonly accents: string;
  /** Whether a comma says that its words may be out of order. */
  readonly inverted: boolean;
}

const MOST_WORDS = 16;
const PHRASE = new RegExp(`\\b(?:${[...lexicon.PHRASES.keys()].join("|")})\\b`, "g");
const LONG_FORMS = [...lexicon.LEGAL_FORMS.keys()].filter((form) => /^[a-z]{7,}$/.test(form));
/** A full stop that ends a word with no space after it, as in "Co.Ltd" and "J.Smith". */
const TIGHT_STOP = /(?<=\p{L}{2})\.(?=\p{L}{2})|\.(?=\p{L}{3})/gu;
const TRADING_AS = / (?:dba|d b a|fka|f k a|trading as|doing business as) .+/;
const NOT_ASCII = /[^ -~]/gu;
const names = new LRUCache<string, Name>({ max: 20_000, memoMethod: (text) => takeApart(text) });

export function readName(text: string): Name {
  return names.memo(text);
}

/** Normalised text in Latin letters where that is simple. Marks stay in the scripts in which they are letters. */
export function fold(text: string): string {
  return normaliseName(text).replace(NOT_ASCII, (letter) => {
    const [base = letter] = letter.normalize("NFD");
    return lexicon.LATIN.get(letter) ?? lexicon.LATIN.get(base) ?? (base <= "z" ? base : letter);
  });
}

function takeApart(text: string): Name {
  const all = fold(text.replace(TIGHT_STOP, " ").replaceAll("&", " & "))
    .replace(TRADING_AS, "")
    .replace(lexicon.UNSPACED_FORMS, " $& ")
    .replace(PHRASE, (phrase) => lexicon.PHRASES.get(phrase) ?? lexicon.PHRASES.get(`${phrase}$`) ?? phrase)
    .replace(/(?<= )[a-z](?: [a-z])+$/, (letters) => {
      const joined = letters.replaceAll(" ", "");
      return lexicon.LEGAL_FORMS.has(joined) ? joined : letters;
    })
    .split(" ")
    .filter((word) => word !== "");
  const unspaced = all.join("");
  const meaningful = all.filter((word) => !lexicon.FILLERS.has(word));
  const rest = meaningful.length > 0 ? meaningful : all;
  const title = (rest.length > 1 && !/^\S+ \(/.test(text) && lexicon.TITLES.get(rest[0] ?? "")) || null;
  if (title) rest.shift();
  const forms = takeForms(rest);
  const words: string[] = [];
  const numbers: string[] = [];
  for (const [at, word] of rest.entries()) {
    const number = numberOf(word, at, rest.length);
    if (number === undefined) words.push(lexicon.ABBREVIATIONS.get(word) ?? word);
    else numbers.push(number);
  }
  // What is past the limit still tells two names apart.
  if (words.length > MOST_WORDS) words.push(words.splice(MOST_WORDS - 1).join(""));
  return {
    text,
    words,
    letters: words.join(""),
    unspaced,
    numbers: numbers.join(" "),
    forms,
    title,
    accents:
      text
        .normalize("NFC")
        .toLowerCase()
        .match(/[^\P{sc=Latin}a-z]/gu)
        ?.sort()
        .join("") ?? "",
    inverted: text.includes(","),
  };
}

/** Removes the legal forms from a name's words, but never its last word. */
function takeForms(words: string[]): string[] {
  const forms: string[] = [];
  for (let at = words.length - 1; at >= 0 && words.length > 1; at--) {
    const word = words[at] as string;
    const last = at === words.length - 1;
    const anywhere = lexicon.UNMISTAKABLE_FORMS.has(word) || word > "\u3000";
    const form = last || anywhere ? lexicon.LEGAL_FORMS.get(last ? mended(word) : word) : undefined;
    if (form === undefined) continue;
    forms.push(form);
    words.splice(at, 1);
  }
  return forms;
}

/** The long legal form that a word is a mistyping or the start of, or else the word. */
function mended(word: string): string {
  if (word.length < 6) return word;
  return LONG_FORMS.find((form) => form.startsWith(word) || (form[0] === word[0] && slips(word, form, 1) < 2)) ?? word;
}

function numberOf(word: string, at: number, length: number): string | undefined {
  if (/\p{N}/u.test(word)) {
    // One digit inside a word is a slip of the finger, as in "sm1th".
    if (/^[a-z]+\d[a-z]+$/.test(word) && word.length > 4) return undefined;
    return word.replace(/^#?0*(\d+)(?:st|nd|rd|th)?$/, "$1");
  }
  // "Xi" and "JR" can start a name.
  if (at === 0 && word.length < 3) return undefined;
  return lexicon.NUMBERS.get(word) ?? (at > 0 && at === length - 1 ? lexicon.LAST_NUMBERS.get(word) : undefined);
}
