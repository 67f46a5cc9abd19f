import { groupBy } from "../../collections.ts";
import { BEGINNING } from "../../time/moment.ts";
import { forgetStems, termsOf } from "../text/terms.ts";
import { Column } from "./column.ts";
import { Conversations } from "./conversations.ts";
import { type Document, digestOf, TIMES, type Times } from "./document.ts";
import { Links } from "./links.ts";
import { Postings } from "./postings.ts";
import { Vectors } from "./vectors.ts";

/** Roughly, with its terms and its id. */
const BYTES_A_DOCUMENT = 250;
const BYTES_A_SHELF = 50_000;

/** The documents of one kind in one group, in memory. They are numbered as they come, and no number is used again. */
export class Shelf {
  readonly times = Object.fromEntries(TIMES.map((name) => [name, new Column(new Float64Array(0))])) as Readonly<
    Record<keyof Times, Column>
  >;
  readonly postings = new Postings();
  readonly vectors: Vectors;
  /** Whose vectors it takes. */
  readonly model: string | undefined;
  readonly links = new Links();
  readonly conversations = new Conversations((a, b) => this.#inOrderSaid(a, b));
  readonly parts = new Column(new Uint16Array(0));
  /** Of the text that is embedded, or 0. */
  readonly digests = new Column(new Float64Array(0));
  /** Changes whenever a document does. */
  version = 0;
  /** How many documents wait for a vector. */
  pending = 0;
  removed = 0;
  readonly #owners: string[] = [];
  readonly #fingerprints = new Column(new Float64Array(0));
  /** An owner's documents form a chain, from its latest. */
  readonly #latest = new Map<string, number>();
  readonly #earlier = new Column(new Int32Array(0));
  #firstPending = 0;

  constructor(heldBytes: number, model?: string) {
    this.model = model;
    this.vectors = new Vectors(heldBytes);
  }

  get size(): number {
    return this.#owners.length;
  }

  get bytes(): number {
    return BYTES_A_SHELF + this.size * BYTES_A_DOCUMENT + this.vectors.bytes;
  }

  owner(doc: number): string {
    return this.#owners[doc] as string;
  }

  docsOf(owner: string): number[] {
    const docs: number[] = [];
    for (let doc = this.#latest.get(owner) ?? -1; doc >= 0; doc = this.#earlier.get(doc)) {
      if (this.#isLive(doc)) docs.push(doc);
    }
    return docs;
  }

  add(document: Document): void {
    const { owner, text, meaning, ends, part, turn } = document;
    const doc = this.#owners.push(owner) - 1;
    this.#earlier.set(doc, this.#latest.get(owner) ?? -1);
    this.#latest.set(owner, doc);
    this.#fingerprints.set(doc, fingerprintOf(document));
    this.#setTimes(doc, document);
    this.postings.add(doc, termsOf(text));
    if (ends) this.links.add(doc, ends);
    if (part) this.parts.set(doc, part);
    if (turn) this.conversations.add(doc, turn);
    if (meaning === null) return;
    this.digests.set(doc, digestOf(meaning));
    this.pending++;
  }

  /** Makes `documents` all that these owners have. One whose words are the same keeps its number and its vector. */
  replace(owners: readonly string[], documents: readonly Document[]): void {
    const byOwner = groupBy(documents, ({ owner }) => owner);
    for (const owner of owners) {
      const old = groupBy(this.docsOf(owner), (doc) => this.#fingerprints.get(doc));
      for (const document of byOwner.get(owner) ?? []) {
        const same = old.size > 0 ? old.get(fingerprintOf(document))?.pop() : undefined;
        if (same === undefined) this.add(document);
        else this.#setTimes(same, document);
      }
      for (const doc of [...old.values()].flat()) this.#remove(doc);
    }
  }

  /** Keeps no term or vector of these owners. */
  erase(owners: readonly string[]): void {
    this.replace(owners, []);
    this.postings.sweep((doc) => this.#isLive(doc));
    forgetStems();
  }

  attach(owner: string, digest: number, vector: Int8Array): void {
    for (const doc of this.docsOf(owner)) {
      if (this.digests.get(doc) !== digest || this.vectors.has(doc)) continue;
      this.vectors.set(doc, vector);
      this.pending--;
    }
  }

  /** The oldest documents that wait for a vector. */
  waiting(most: number): number[] {
    while (this.#firstPending < this.size && !this.#waits(this.#firstPending)) this.#firstPending++;
    const docs: number[] = [];
    for (let doc = this.#firstPending; doc < this.size && docs.length < Math.min(most, this.pending); doc++) {
      if (this.#waits(doc)) docs.push(doc);
    }
    return docs;
  }

  /** The newer first. It settles equal scores in the same way in every process. */
  newerFirst(a: number, b: number): number {
    const { recordedFrom } = this.times;
    return (
      recordedFrom.get(b) - recordedFrom.get(a) ||
      compareIds(this.owner(b), this.owner(a)) ||
      this.parts.get(a) - this.parts.get(b)
    );
  }

  #inOrderSaid(a: number, b: number): number {
    const { validFrom } = this.times;
    return validFrom.get(a) - validFrom.get(b) || compareIds(this.owner(a), this.owner(b)) || a - b;
  }

  #waits(doc: number): boolean {
    return this.digests.get(doc) !== 0 && !this.vectors.has(doc);
  }

  #isLive(doc: number): boolean {
    return this.times.recordedTo.get(doc) !== BEGINNING;
  }

  #setTimes(doc: number, times: Times): void {
    for (const name of TIMES) this.times[name].set(doc, times[name]);
    this.version++;
  }

  #remove(doc: number): void {
    if (this.#waits(doc)) this.pending--;
    this.times.recordedTo.set(doc, BEGINNING);
    this.digests.set(doc, 0);
    this.#fingerprints.set(doc, 0);
    this.vectors.clear(doc);
    this.conversations.remove(doc);
    this.removed++;
    this.version++;
  }
}

/** Covers all that cannot be changed in place. */
function fingerprintOf({ text, meaning, ends, part, turn, validFrom }: Document): number {
  return digestOf(`${text}\0${meaning}\0${ends}\0${part}\0${turn && [turn.thread, turn.speaker, validFrom]}`);
}

/** The ids of one commit end in a counter of any length, so the shorter of them is the earlier. */
export function compareIds(a: string, b: string): number {
  if (a === b) return 0;
  if (a.length !== b.length && a.slice(0, 16) === b.slice(0, 16)) return a.length - b.length;
  return a < b ? -1 : 1;
}
