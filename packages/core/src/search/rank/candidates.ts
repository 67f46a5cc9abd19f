import type { SearchSignal, SignalKind } from "../requests.ts";
import type { Shelf } from "../shelf/shelf.ts";
import { bestFirst } from "./best.ts";

export interface Candidate {
  readonly doc: number;
  score: number;
  readonly signals: SearchSignal[];
}

export function credit(candidate: Candidate, kind: SignalKind, value: number, contribution: number): void {
  candidate.signals.push({ kind, value, contribution });
  candidate.score += contribution;
}

/** The documents that some signal speaks for. */
export class Candidates {
  readonly #shelf: Shelf;
  readonly #byDoc = new Map<number, Candidate>();

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  add(doc: number, kind: SignalKind, value: number, contribution: number): void {
    const candidate = this.#byDoc.get(doc) ?? { doc, score: 0, signals: [] };
    this.#byDoc.set(doc, candidate);
    credit(candidate, kind, value, contribution);
  }

  all(): Candidate[] {
    return [...this.#byDoc.values()];
  }

  /** The best document of each owner, the best first. */
  ranked(): Candidate[] {
    const seen = new Set<string>();
    return this.all()
      .sort(bestFirst(this.#shelf))
      .filter(({ doc }) => seen.size < seen.add(this.#shelf.owner(doc)).size);
  }
}
