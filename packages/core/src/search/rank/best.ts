import type { Shelf } from "../shelf/shelf.ts";

export interface Scored {
  readonly doc: number;
  readonly score: number;
}

export function bestFirst(shelf: Shelf): (a: Scored, b: Scored) => number {
  return (a, b) => b.score - a.score || shelf.newerFirst(a.doc, b.doc);
}

/** Keeps the best few of the documents that it is offered. */
export class Best {
  readonly #shelf: Shelf;
  readonly #size: number;
  readonly #kept: Scored[] = [];
  #leastScore = Number.NEGATIVE_INFINITY;
  #leastDoc = 0;

  constructor(shelf: Shelf, size: number) {
    this.#shelf = shelf;
    this.#size = size;
  }

  offer(doc: number, score: number): void {
    if (score < this.#leastScore) return;
    if (score === this.#leastScore && this.#shelf.newerFirst(doc, this.#leastDoc) > 0) return;
    if (this.#kept.push({ doc, score }) >= 2 * this.#size) this.sorted();
  }

  sorted(): Scored[] {
    const last = this.#kept.sort(bestFirst(this.#shelf))[this.#size - 1];
    if (last) {
      this.#kept.length = this.#size;
      this.#leastScore = last.score;
      this.#leastDoc = last.doc;
    }
    return this.#kept;
  }
}
