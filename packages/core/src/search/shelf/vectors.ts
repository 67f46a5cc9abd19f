import { cosine, scaleOf } from "../embedding/vector.ts";
import { Column, grown } from "./column.ts";
import type { Eligible } from "./postings.ts";
import { SignCodes } from "./sign-codes.ts";

/** Up to this many vectors are all compared with the query. Of more, this many are chosen by their sign codes. */
const SHORTLIST = 1500;

/** The vectors of a shelf. Past `heldBytes` only sign codes stay in memory, and the rest is read from the store. */
export class Vectors {
  dimensions = 0;
  readonly #heldBytes: number;
  /** What brings each vector to length 1, or 0 for a document with none. */
  readonly #scales = new Column(new Float32Array(0));
  #held = new Int8Array(0);
  #codes: SignCodes | undefined;
  /** No document from this one on has a vector. */
  #end = 0;

  constructor(heldBytes: number) {
    this.#heldBytes = heldBytes;
  }

  get bytes(): number {
    return this.#held.length + (this.#codes ? (this.#end * this.dimensions) / 8 : 0);
  }

  has(doc: number): boolean {
    return this.#scales.get(doc) !== 0;
  }

  /** Undefined when it has none in memory. */
  get(doc: number): Int8Array | undefined {
    const { dimensions } = this;
    return this.has(doc) && this.#fits(doc) ? this.#held.subarray(doc * dimensions, (doc + 1) * dimensions) : undefined;
  }

  isStoredOnly(doc: number): boolean {
    return !this.#fits(doc) && this.has(doc);
  }

  /** `stored` is the document's vector, if that is not in memory. */
  similarity(query: Float32Array, doc: number, stored?: Int8Array): number | undefined {
    const scale = this.#scales.get(doc);
    if (scale === 0) return undefined;
    if (this.#fits(doc)) return cosine(query, this.#held, scale, doc * this.dimensions);
    return stored && cosine(query, stored, scale);
  }

  set(doc: number, vector: Int8Array): void {
    this.dimensions ||= vector.length;
    const scale = scaleOf(vector);
    this.#scales.set(doc, scale);
    this.#end = Math.max(this.#end, doc + 1);
    if (this.#fits(doc)) {
      this.#held = grown(this.#held, (doc + 1) * this.dimensions, this.#heldBytes);
      this.#held.set(vector, doc * this.dimensions);
    }
    if (!this.#codes && (this.#end > SHORTLIST || !this.#fits(doc))) this.#codes = this.#encodeHeld();
    this.#codes?.set(doc, vector, scale);
  }

  clear(doc: number): void {
    if (!this.has(doc)) return;
    this.get(doc)?.fill(0);
    this.#codes?.clear(doc);
    this.#scales.set(doc, 0);
  }

  /** Eligible documents among which the `depth` nearest to the query are very likely to be. */
  shortlist(query: Float32Array, { mask, count }: Pick<Eligible, "mask" | "count">, depth: number): number[] {
    const size = Math.max(SHORTLIST, 2 * depth);
    if (this.#codes && count > size) return this.#codes.nearest(query, this.#end, mask, this.#scales.cells, size);
    const docs: number[] = [];
    for (let doc = mask.indexOf(1); doc >= 0; doc = mask.indexOf(1, doc + 1)) if (this.has(doc)) docs.push(doc);
    return docs;
  }

  #fits(doc: number): boolean {
    return (doc + 1) * this.dimensions <= this.#heldBytes;
  }

  #encodeHeld(): SignCodes {
    const held = Array.from({ length: this.#end }, (_, doc) => doc).filter((doc) => this.get(doc));
    const mean = new Float32Array(this.dimensions);
    for (const doc of held) {
      // The mean of a few would be those few, and leave them without a code.
      const share = this.#scales.get(doc) / (held.length + 100);
      this.get(doc)?.forEach((value, at) => {
        (mean[at] as number) += value * share;
      });
    }
    const codes = new SignCodes(mean);
    for (const doc of held) codes.set(doc, this.get(doc) ?? [], this.#scales.get(doc));
    return codes;
  }
}
