import { type Sketch, term } from "./sketch.ts";

/** How many entities of one type hold a term. */
export type Counts = (term: string) => number;

/** How surprising it is that two entities share something, going by the others of their type. All in bits. */
export class Rarity {
  /** The odds against two entities of the type being one, before anything is known of them. */
  readonly prior: number;
  /** The share of the type's entities whose names have a legal form. */
  readonly withForms: number;
  readonly #counts: Counts;
  readonly #pair: readonly [Sketch, Sketch];
  readonly #everyone: number;

  constructor(counts: Counts, a: Sketch, b: Sketch) {
    this.#counts = counts;
    this.#pair = [a, b];
    this.#everyone = counts(term.everyone);
    this.prior = Math.log2(this.#everyone + 200);
    this.withForms = counts(term.organisations) / Math.max(1, this.#everyone);
  }

  /** How many hold a term, apart from the pair. */
  others(term: string): number {
    const [a, b] = this.#pair;
    return Math.max(0, this.#counts(term) - Number(a.terms.has(term)) - Number(b.terms.has(term)));
  }

  ofWord(word: string): number {
    const size = word > "\u3000" ? word.length * 3 : word.length;
    return size === 1 ? 3 : this.of(term.word(word), this.#everyone, 2 ** Math.min(2 * size, 11));
  }

  /** `variety` is a guess at how many such terms there are, which matters until the group is large enough to show it. */
  of(term: string, among: number, variety: number): number {
    return -Math.log2(this.others(term) / (among + 10) + 1 / (3 * among + variety));
  }
}
