import type { Turn } from "./document.ts";

/** Who said each message, and in what order the messages of each thread were said. */
export class Conversations {
  readonly #turns = new Map<number, Turn>();
  readonly #threads = new Map<string, number[]>();
  readonly #compare: (a: number, b: number) => number;

  /** A document's place in the order never changes. */
  constructor(compare: (a: number, b: number) => number) {
    this.#compare = compare;
  }

  add(doc: number, turn: Turn): void {
    const docs = this.#threads.get(turn.thread) ?? [];
    docs.splice(this.#placeIn(docs, doc), 0, doc);
    this.#threads.set(turn.thread, docs);
    this.#turns.set(doc, turn);
  }

  remove(doc: number): void {
    const turn = this.#turns.get(doc);
    if (!turn) return;
    const docs = this.#threads.get(turn.thread) ?? [];
    docs.splice(this.#placeIn(docs, doc), 1);
    if (docs.length === 0) this.#threads.delete(turn.thread);
    this.#turns.delete(doc);
  }

  turn(doc: number): Turn | undefined {
    return this.#turns.get(doc);
  }

  /** The message `steps` after this one in its thread, for each of `steps`. */
  around(doc: number, steps: readonly number[]): (number | undefined)[] {
    const turn = this.#turns.get(doc);
    const docs = (turn && this.#threads.get(turn.thread)) ?? [];
    const place = this.#placeIn(docs, doc);
    return steps.map((step) => docs[place + step]);
  }

  #placeIn(docs: readonly number[], doc: number): number {
    let low = 0;
    for (let high = docs.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if (this.#compare(docs[middle] as number, doc) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
