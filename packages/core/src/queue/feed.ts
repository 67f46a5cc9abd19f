import { EventEmitter } from "node:events";
import { setImmediate } from "node:timers/promises";
import { RESTORING } from "../store/latest-commit.ts";
import type { CommitKind, EpisodeRow } from "../store/rows.ts";
import type { Store } from "../store/store.ts";

export interface FeedEvent {
  readonly recordedAt: number;
  /** The `recordedAt` of the change before it in the feed, or where the feed started. */
  readonly previous: number;
  readonly kind: CommitKind;
  /** The ids of the episodes, fact, entity or decision that it concerns. */
  readonly about: readonly string[];
}

const PAGE = 100;

/** Follows the store: at once for this process's writes, and by polling for those of others. */
export class Feed {
  readonly #store: Store;
  readonly #pollMs: number;
  readonly #writes = new EventEmitter().setMaxListeners(0);
  #stopped = false;

  constructor(store: Store, pollMs: number) {
    this.#store = store;
    this.#pollMs = pollMs;
  }

  changed(group: string): void {
    this.#writes.emit(`group ${group}`);
  }

  stop(): void {
    this.#stopped = true;
    for (const name of this.#writes.eventNames()) this.#writes.emit(name);
  }

  /** Every commit after a time, in order. */
  async *changes(group: string, after: number, signal: AbortSignal): AsyncGenerator<FeedEvent> {
    let previous = after;
    for await (const _ of this.#looks(group, signal)) {
      for (let more = true; more && !signal.aborted && !this.#stopped; await setImmediate()) {
        const where = { recordedAt: { gt: previous, lt: RESTORING } };
        const [commits = []] = await this.#store
          .read(group)
          .find("commits", [{ index: "key", where, order: { by: ["recordedAt"] }, limit: PAGE }]);
        for (const { recordedAt, kind, about } of commits) {
          yield { recordedAt, previous, kind, about: about.split(" ").filter(Boolean) };
          previous = recordedAt;
        }
        more = commits.length === PAGE;
      }
    }
  }

  /** An episode as it is now, and whenever it is seen with another status. Null, and the end, if it is not there. */
  async *episode(group: string, id: string, signal: AbortSignal): AsyncGenerator<EpisodeRow | null> {
    let status: string | undefined;
    for await (const _ of this.#looks(group, signal)) {
      const [[episode] = []] = await this.#store.read(group).find("episodes", [{ index: "key", where: { id } }]);
      if (!episode) return yield null;
      if (episode.status !== status) yield episode;
      status = episode.status;
    }
  }

  /** Yields at once, and then whenever the group may have changed. A write during a look brings another. */
  async *#looks(group: string, signal: AbortSignal): AsyncGenerator<void> {
    let wake = (): void => {};
    const listener = (): void => wake();
    const timer = setInterval(listener, this.#pollMs);
    this.#writes.on(`group ${group}`, listener);
    signal.addEventListener("abort", listener);
    try {
      do {
        const woken = new Promise<void>((resolve) => {
          wake = resolve;
        });
        yield;
        if (!signal.aborted && !this.#stopped) await woken;
      } while (!signal.aborted && !this.#stopped);
    } finally {
      clearInterval(timer);
      this.#writes.off(`group ${group}`, listener);
      signal.removeEventListener("abort", listener);
    }
  }
}
