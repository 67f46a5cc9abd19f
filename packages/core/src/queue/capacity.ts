import { LRUCache } from "lru-cache";
import { ErstwhileError } from "../errors.ts";
import type { Workshop } from "../ledger/ledger.ts";

/** Other processes fill the queue unseen, so a count is trusted for only this many episodes. */
const TRUSTED = 2000;

/** Bounds each group's queue without counting it at every write. */
export class Capacity {
  readonly #most: number;
  readonly #room = new LRUCache<string, number>({ max: 10_000 });

  constructor(most: number) {
    this.#most = most;
  }

  /** Call it before the episodes are flushed. */
  async reserve(count: number, { group, draft }: Workshop): Promise<void> {
    let room = this.#room.get(group) ?? 0;
    if (count > room) {
      const where = { status: { in: ["QUEUED", "PROCESSING"] } } as const;
      const queued = await draft.count("episodes", { index: "byStatus", where });
      if (queued + count > this.#most) {
        const message = `The group's queue has ${queued} episodes, and holds at most ${this.#most}. Send these when the model has read some.`;
        throw new ErstwhileError("LIMIT_EXCEEDED", message);
      }
      room = Math.min(this.#most - queued, count + TRUSTED);
    }
    this.#room.set(group, room - count);
  }
}
