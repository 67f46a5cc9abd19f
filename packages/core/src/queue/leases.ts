import { randomUUID } from "node:crypto";
import type { Draft } from "../ledger/draft.ts";
import { AT_ONCE } from "../ledger/episodes.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { Range } from "../store/query.ts";
import type { EpisodeRow } from "../store/rows.ts";
import type { Settings } from "./settings.ts";
import { isOverBudget, spentByGroup } from "./usage.ts";

export interface Wanted {
  readonly count: number;
  /** The episodes that this process is still working on, whatever has become of their leases. */
  readonly except: readonly string[];
  /** Whether untried episodes go before retries. */
  readonly untriedFirst: boolean;
}

export interface Taken {
  readonly episodes: readonly EpisodeRow[];
  /** When to look again, if the group has more in its queue. */
  readonly nextAt: number | null;
}

/** One process's hold on the episodes that it is reading. Leases run on the wall clock, which processes share. */
export class Leases {
  readonly #token = randomUUID();
  readonly #ledger: Ledger;
  readonly #settings: Settings;

  constructor(ledger: Ledger, settings: Settings) {
    this.#ledger = ledger;
    this.#settings = settings;
  }

  holds(episode: EpisodeRow): boolean {
    return episode.status === "PROCESSING" && episode.lease === this.#token;
  }

  take(group: string, { count, except, untriedFirst }: Wanted): Promise<Taken> {
    return this.#ledger.write<Taken>(group, async ({ draft }) => {
      const filter = { not: { where: { id: { in: except } } } };
      const first = (dueAt: Range<number>): Promise<EpisodeRow[]> =>
        draft.find("episodes", {
          index: "byDue",
          where: { dueAt },
          filter,
          order: { by: ["dueAt", "id"] },
          limit: count,
        });
      const [spent, untried, tried] = await Promise.all([
        spentByGroup(draft),
        first({ lte: AT_ONCE }),
        first({ gt: AT_ONCE }),
      ]);
      if (isOverBudget(spent, this.#settings.tokenBudget)) return { result: { episodes: [], nextAt: null } };
      const now = Date.now();
      const due = tried.filter(({ dueAt }) => Number(dueAt) <= now);
      const episodes = (untriedFirst ? [...untried, ...due] : [...due, ...untried])
        .slice(0, count)
        .map((episode) => this.#lease({ ...episode, attempts: episode.attempts + 1 }, draft));
      return { result: { episodes, nextAt: episodes.length === count ? now : (tried[due.length]?.dueAt ?? null) } };
    });
  }

  /** Returns the ids that this process still holds. */
  renew(group: string, ids: readonly string[]): Promise<string[]> {
    return this.#ledger.write(group, async ({ draft }) => {
      const episodes = await draft.find("episodes", { index: "key", where: { id: { in: ids } } });
      return { result: episodes.filter((each) => this.holds(each)).map((each) => this.#lease(each, draft).id) };
    });
  }

  #lease(episode: EpisodeRow, draft: Draft): EpisodeRow {
    const dueAt = Date.now() + this.#settings.leaseMs;
    const leased: EpisodeRow = { ...episode, status: "PROCESSING", lease: this.#token, dueAt };
    draft.update("episodes", leased);
    return leased;
  }
}
