import { isTopical } from "../text/terms.ts";
import { Column, grown } from "./column.ts";

const K1 = 1.2;
const B = 0.3;
const COUNT_BITS = 4;
const MOST_COUNT = 2 ** COUNT_BITS - 1;
/** A typed array has 200 bytes of overhead, and most terms are rare. */
const LONGEST_PLAIN = 64;

/** Its size, and then for each document its number and how often it has the term. */
type List = number[] | Int32Array;

/** The documents that a search may return. Statistics come from these alone, so nothing else affects a score. */
export interface Eligible {
  readonly mask: Uint8Array;
  readonly count: number;
  readonly meanLength: number;
}

/** Shared, since a search uses them without pausing and leaves them zeroed. */
let sums = new Float32Array(0);
let matched = new Int32Array(0);

/** An inverted index with BM25 scores. */
export class Postings {
  readonly lengths = new Column(new Uint16Array(0));
  readonly #lists = new Map<string, List>();

  /** Documents come in the order of their numbers. */
  add(doc: number, terms: readonly string[]): void {
    let length = 0;
    for (const term of terms) {
      if (isTopical(term)) length++;
      let list = this.#lists.get(term);
      if (!list) {
        this.#lists.set(term, [1, (doc << COUNT_BITS) | 1]);
        continue;
      }
      const size = list[0] as number;
      const last = list[size] as number;
      if (last >> COUNT_BITS === doc) {
        if ((last & MOST_COUNT) < MOST_COUNT) list[size] = last + 1;
        continue;
      }
      if (size >= LONGEST_PLAIN && size + 1 >= list.length) {
        list = grown(Array.isArray(list) ? Int32Array.from(list) : list, size + 2);
        this.#lists.set(term, list);
      }
      list[size + 1] = (doc << COUNT_BITS) | 1;
      list[0] = size + 1;
    }
    this.lengths.set(doc, Math.min(length, 0xffff));
  }

  /** Leaves no trace of the documents that fail the test, nor of the terms that only they had. */
  sweep(keep: (doc: number) => boolean): void {
    for (const [term, list] of this.#lists) {
      let size = 0;
      for (let at = 1; at <= (list[0] as number); at++) {
        if (keep((list[at] as number) >> COUNT_BITS)) list[++size] = list[at] as number;
      }
      list[0] = size;
      list.fill(0, size + 1);
      if (size === 0) this.#lists.delete(term);
    }
  }

  /** Offers each eligible match with its score. Returns the score of an average document that has every term once. */
  score(terms: readonly string[], eligible: Eligible, offer: (doc: number, score: number) => void): number {
    const { mask, count, meanLength } = eligible;
    const lengths = this.lengths.cells;
    sums = grown(sums, mask.length);
    matched = grown(matched, mask.length);
    const [totals, docs] = [sums, matched];
    const perTerm = (K1 * B) / (meanLength || 1);
    let [found, whole] = [0, 0];
    for (const term of terms) {
      const list = this.#lists.get(term) ?? [0];
      const size = list[0] as number;
      let having = 0;
      for (let at = 1; at <= size; at++) having += mask[(list[at] as number) >> COUNT_BITS] ?? 0;
      const rarity = Math.log(1 + (count - having + 0.5) / (having + 0.5));
      whole += rarity;
      for (let at = 1; at <= size; at++) {
        const doc = (list[at] as number) >> COUNT_BITS;
        if (!mask[doc]) continue;
        const times = (list[at] as number) & MOST_COUNT;
        const sum = totals[doc] as number;
        if (sum === 0) docs[found++] = doc;
        totals[doc] = sum + (rarity * times * (K1 + 1)) / (times + K1 * (1 - B) + perTerm * (lengths[doc] as number));
      }
    }
    // The newest first, which win ties, so that the others are turned away at once.
    while (found > 0) {
      const doc = docs[--found] as number;
      offer(doc, totals[doc] as number);
      totals[doc] = 0;
    }
    return whole;
  }
}
