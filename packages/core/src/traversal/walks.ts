import { append } from "../collections.ts";
import type { Fact } from "../graph/results.ts";
import { BEGINNING, FOREVER } from "../time/moment.ts";

/** `[from, to)` */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** A way from one end of the search to an entity, with the time at which all of its facts held. */
export interface Walk extends Span {
  readonly entity: string;
  readonly step?: { readonly fact: Fact; readonly before: Walk };
}

export const ALWAYS: Span = { from: BEGINNING, to: FOREVER };

export function overlap(a: Span, b: Span): Span | null {
  const [from, to] = [Math.max(a.from, b.from), Math.min(a.to, b.to)];
  return from < to ? { from, to } : null;
}

/** From its last entity back to its first. */
export function* backwards(last: Walk): Generator<Walk> {
  for (let walk: Walk | undefined = last; walk; walk = walk.step?.before) yield walk;
}

/** The walks from one end, a hop at a time. */
export class Side {
  /** The longest walks, by the entity that they have reached. */
  frontier = new Map<string, Walk[]>();
  readonly #kept = new Map<string, Walk[]>();
  readonly #wanted: number;
  readonly #timed: boolean;

  constructor(entity: string, span: Span, wanted: number, timed: boolean) {
    this.#wanted = wanted;
    this.#timed = timed;
    this.keep({ entity, ...span });
  }

  /** Starts the next hop, and returns the walks that it extends. */
  advance(): Map<string, Walk[]> {
    const { frontier } = this;
    this.frontier = new Map();
    return frontier;
  }

  /**
   * Keeps a walk unless enough others, which are no longer, reach its entity and hold whenever it does. Returns the
   * number of walks that it was compared with.
   */
  keep(walk: Walk): number {
    const rivals = this.#kept.get(walk.entity) ?? [];
    const better = rivals.filter(({ from, to }) => !this.#timed || (from <= walk.from && to >= walk.to));
    if (better.length < this.#wanted && !better.some((other) => other.step?.before === walk.step?.before)) {
      append(this.#kept, walk.entity, walk);
      append(this.frontier, walk.entity, walk);
    }
    return rivals.length;
  }
}
