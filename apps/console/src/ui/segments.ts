export interface Quote {
  readonly text: string;
  /** A claim is marked where it first appears. A mention is underlined wherever it is not part of a longer word. */
  readonly kind?: "claim" | "mention";
  readonly colour?: string;
  readonly title?: string;
  readonly active?: boolean;
}

export interface Segment {
  readonly start: number;
  readonly text: string;
  readonly within: readonly Quote[];
}

/** Cuts a text wherever a quote starts or ends. Quotes may overlap, and those not in the text are passed over. */
export function segments(text: string, quotes: readonly Quote[]): Segment[] {
  const ranges = quotes.flatMap((quote) => rangesOf(text, quote).map(([from, to]) => ({ from, to, quote })));
  const cuts = [...new Set([0, text.length, ...ranges.flatMap(({ from, to }) => [from, to])])].sort((a, b) => a - b);
  return cuts.slice(0, -1).map((start, index) => ({
    start,
    text: text.slice(start, cuts[index + 1]),
    within: ranges.filter(({ from, to }) => from <= start && start < to).map(({ quote }) => quote),
  }));
}

// Scripts without case, such as Chinese, may have no spaces between words.
const WORD = String.raw`[\p{Cased}\p{N}]`;

/** Where a quote is in a text, whatever its case and spacing. */
export function rangesOf(text: string, quote: Quote): [from: number, to: number][] {
  const words = quote.text
    .trim()
    .replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")
    .replace(/\s+/g, "\\s+");
  if (words === "") return [];
  const mention = quote.kind === "mention";
  const edge = `(?:(?<!${WORD})|(?!${WORD}))`;
  const found = [...text.matchAll(new RegExp(mention ? edge + words + edge : words, "giu"))];
  return found.slice(0, mention ? undefined : 1).map((match) => [match.index, match.index + match[0].length]);
}

const MARGIN = 110;

/** A quote with some whole words of its paragraph on either side, or alone if the text lacks it. */
export function passageAround(text: string, quote: string): string {
  const [range] = rangesOf(text, { text: quote });
  if (!range) return quote;
  const [from, to] = range;
  const before = text.slice(0, from).split("\n").at(-1) ?? "";
  const after = text.slice(to).split("\n", 1)[0] ?? "";
  return [
    before.length > MARGIN ? before.slice(-MARGIN).replace(/^\S*\s|^./u, "…") : before,
    text.slice(from, to),
    after.length > MARGIN ? after.slice(0, MARGIN).replace(/\s\S*$|.$/u, "…") : after,
  ].join("");
}
