import { LRUCache } from "lru-cache";

const UNSPACED_SCRIPTS = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]`;
const SPACE_IN_UNSPACED = new RegExp(`(?<=${UNSPACED_SCRIPTS}) (?=${UNSPACED_SCRIPTS})`, "gu");
/** Marks that join what they stand between, as in "B.V." and "O'Neil". Between digits they are part of a number. */
const JOINERS = /(?<!\d)[.'’`]|[.'’`](?!\d)/g;
/** Symbols stay, as do the marks that tell "C#" from "C", "1.5" from "15" and "-5" from "5". */
const SEPARATORS = /(?:(?![#%&@.'’`]|(?<![\p{L}\p{N}])-\d)[\p{P}\s])+/gu;
const normalised = new LRUCache<string, string>({
  max: 10_000,
  maxSize: 500_000,
  sizeCalculation: (_, name) => name.length + 1,
});

/** A name without its case, width, punctuation and spacing. Accents stay, since they can tell two names apart. */
export function normaliseName(name: string): string {
  let normal = normalised.get(name);
  if (normal === undefined) {
    normal = normalise(name);
    normalised.set(name, normal);
  }
  return normal;
}

function normalise(name: string): string {
  const plain = name
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .toUpperCase()
    .toLowerCase();
  const words = plain.replace(JOINERS, "").replace(SEPARATORS, " ").trim().replace(SPACE_IN_UNSPACED, "");
  return words || plain.trim();
}
