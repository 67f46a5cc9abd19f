import { ErstwhileError } from "@erstwhile/core";

export const MAX_HOPS = 4;
export const TIMEOUT_SECONDS = 30;
const MAX_PARTS = 1000;
/** Neo4j's time to plan a filter doubles with each level, and no timeout interrupts that. */
const MAX_LEVELS = 6;
const MAX_PATTERNS = 50;
const MAX_ROWS = 10_000_000;

function within(count: number, most: number, message: string): void {
  if (count > most) throw new ErstwhileError("LIMIT_EXCEEDED", message);
}

/** What one request may ask for, over all its root fields. */
export class Budget {
  #parts = 0;
  #patterns = 0;
  #levels = 0;

  /** A field, or an entry of a filter. */
  part(): void {
    within(++this.#parts, MAX_PARTS, `A query can have at most ${MAX_PARTS} fields and parts of filters.`);
  }

  /** Does the work on what is inside an AND, an OR or a NOT. */
  nested<Result>(work: () => Result): Result {
    within(++this.#levels, MAX_LEVELS, `AND, OR and NOT can be nested at most ${MAX_LEVELS} levels deep.`);
    const result = work();
    this.#levels--;
    return result;
  }

  /** A list or a relation, `hops` facts away from where its selection or its filter starts. */
  pattern(hops: number): void {
    within(hops, MAX_HOPS, `A selection or a filter can follow at most ${MAX_HOPS} relations in a row.`);
    const message = `A query can name at most ${MAX_PATTERNS} root fields and relations, in selections and filters together.`;
    within(++this.#patterns, MAX_PATTERNS, message);
  }

  /** The product of the page sizes from the root down to a list. */
  rows(rows: number): void {
    within(rows, MAX_ROWS, `Nested page sizes can multiply to at most ${MAX_ROWS}. Give a smaller "first" or "limit".`);
  }
}
