/** A letter, a digit or a symbol, or the escape with which JSON writes one. */
const SIGNIFICANT = /\\u[\da-f]{4}|\\[nrt]|[\p{L}\p{N}\p{M}\p{S}]/giu;

interface Skeleton {
  readonly text: string;
  /** Where in the original each code unit of `text` starts and ends. */
  readonly starts: readonly number[];
  readonly ends: readonly number[];
}

/**
 * Finds a quote in the content, and gives the content's own words for it. Models straighten quotation marks, capitalise
 * and respace what they copy, so case, spacing and punctuation may differ. No word may.
 */
export function quoteFinder(content: string): (quote: string) => string | undefined {
  let skeleton: Skeleton | undefined;
  return (quote) => {
    const wanted = skeletonOf(quote).text;
    if (wanted === "") return undefined;
    if (content.includes(quote.trim())) return quote.trim();
    skeleton ??= skeletonOf(content);
    const at = skeleton.text.indexOf(wanted);
    return at < 0 ? undefined : content.slice(skeleton.starts[at], skeleton.ends[at + wanted.length - 1]);
  };
}

function skeletonOf(original: string): Skeleton {
  const starts: number[] = [];
  const ends: number[] = [];
  let text = "";
  for (const { 0: found, index } of original.matchAll(SIGNIFICANT)) {
    const plain = unescaped(found).normalize("NFKD").toUpperCase();
    text += plain;
    while (starts.length < text.length) {
      starts.push(index);
      ends.push(index + found.length);
    }
  }
  return { text, starts, ends };
}

function unescaped(found: string): string {
  if (!found.startsWith("\\")) return found;
  const character = found.length > 2 ? String.fromCharCode(Number.parseInt(found.slice(2), 16)) : "";
  return character.replace(/[\p{P}\s]/u, "");
}
