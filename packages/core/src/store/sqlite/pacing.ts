// SQLite runs on the thread that serves every caller, and awaiting it lets nobody else in. So long work is cut into
// slices, with a turn of the event loop between them.
import { setImmediate as nextTurn } from "node:timers/promises";

/** Work that can be paused wherever it yields. */
export type Steps<Result> = Generator<void, Result>;

const SLICE_MS = 10;
/** Longer than a slice, so that a light read does not wait just because a heavy one has had its slice. */
const CROWDED_MS = 30;

/** The time that one piece of work has before it must let others in. */
export class Slice {
  #end = performance.now() + SLICE_MS;

  /** `resume` wraps each stretch of steps, and may refuse to go on by throwing. */
  async run<Result>(steps: Steps<Result>, resume = <Value>(stretch: () => Value): Value => stretch()): Promise<Result> {
    for (;;) {
      if (this.#isOver()) {
        await nextTurn();
        this.#end = performance.now() + SLICE_MS;
      }
      const step = resume(() => {
        let next = steps.next();
        while (!next.done && !this.#isOver()) next = steps.next();
        return next;
      });
      if (step.done) return step.value;
    }
  }

  #isOver(): boolean {
    return performance.now() > this.#end;
  }
}

let turnBegan: number | undefined;

/** A turn to wait for, if many short reads in a row have kept the event loop from turning. */
export function turnIfCrowded(): Promise<void> | undefined {
  if (turnBegan !== undefined) return performance.now() - turnBegan > CROWDED_MS ? nextTurn() : undefined;
  turnBegan = performance.now();
  setImmediate((): void => {
    turnBegan = undefined;
  });
  return undefined;
}

/** For a caller that paces itself. */
export function atOnce<Result>(steps: Steps<Result>): Result {
  let next = steps.next();
  while (!next.done) next = steps.next();
  return next.value;
}
