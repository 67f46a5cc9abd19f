import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { ErstwhileError } from "../errors.ts";
import type { ChatModel } from "../models/chat-model.ts";
import type { Parts } from "../parts.ts";
import { committedGroups } from "../store/latest-commit.ts";
import type { EpisodeRow } from "../store/rows.ts";
import { type Attempt, EpisodeReader } from "./episode-reader.ts";
import { Leases } from "./leases.ts";
import { Pace } from "./pace.ts";
import type { Settings } from "./settings.ts";
import { settle } from "./settle.ts";

/** What this process has in hand for one group. */
interface Lane {
  readonly group: string;
  /** The leased episodes, until their attempts are saved. */
  readonly held: Map<string, AbortController>;
  readonly finished: Attempt[];
  taking: boolean;
  saving: boolean;
}

/** A search of all groups for work that no write of ours announced takes at most this share of the time. */
const SWEEP_SHARE = 1 / 50;

/** Works through the queue. The backlog stays in the store: memory holds at most twice `concurrency` episodes. */
export class Workers {
  readonly pace: Pace;
  readonly #parts: Parts;
  readonly #settings: Settings;
  readonly #changed: (group: string) => void;
  readonly #leases: Leases;
  readonly #reader: EpisodeReader;
  readonly #stopping = new AbortController();
  readonly #tasks = new Set<Promise<void>>();
  readonly #lanes = new Map<string, Lane>();
  /** When each group may next have an episode to take, in the order of their turns. */
  readonly #waiting = new Map<string, number>();
  #alarm: NodeJS.Timeout | undefined;
  /** Both count the places that are reserved for a take in progress. */
  #calling = 0;
  #holding = 0;

  constructor(parts: Parts & { readonly model: ChatModel }, settings: Settings, changed: (group: string) => void) {
    this.#parts = parts;
    this.#settings = settings;
    this.#changed = changed;
    this.pace = new Pace(settings);
    this.#leases = new Leases(parts.ledger, settings);
    this.#reader = new EpisodeReader(parts, this.pace, settings.attempts);
  }

  start(): void {
    const { pollMs, leaseMs } = this.#settings;
    this.#repeat(async () => {
      const started = performance.now();
      await this.#sweep();
      return Math.max(4 * pollMs, (performance.now() - started) / SWEEP_SHARE);
    });
    this.#repeat(async () => {
      await Promise.all([...this.#lanes.values()].map((lane) => this.#renew(lane)));
      return leaseMs / 3;
    });
  }

  /** Abandons the calls under way and hands their episodes back, so that the next start need not wait for a lease. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    clearTimeout(this.#alarm);
    for (const { held } of this.#lanes.values()) for (const call of held.values()) call.abort();
    while (this.#tasks.size > 0) await Promise.all(this.#tasks);
  }

  /** Notes that the group may have an episode to take at that time. */
  wake(group: string, at = 0): void {
    if (this.#settings.groups?.includes(group) === false) return;
    this.#waiting.set(group, Math.min(at, this.#waiting.get(group) ?? at));
    this.#dispatch();
  }

  /** Shares the free places among the groups whose turn it is. */
  #dispatch(): void {
    clearTimeout(this.#alarm);
    if (this.#stopping.signal.aborted || this.#free() <= 0) return;
    const now = Date.now();
    const ready: string[] = [];
    let next = Number.POSITIVE_INFINITY;
    for (const [group, dueAt] of this.#waiting) {
      const at = Math.max(dueAt, this.pace.resumeAt);
      if (at > now) next = Math.min(next, at);
      else if (!this.#lanes.get(group)?.taking && ready.push(group) === this.#free()) break;
    }
    ready.forEach((group, position) => {
      this.#waiting.delete(group);
      this.#run(this.#take(group, Math.ceil(this.#free() / (ready.length - position))));
    });
    if (Number.isFinite(next)) this.#alarm = setTimeout(() => this.#dispatch(), next - now);
  }

  #free(): number {
    return Math.min(this.pace.concurrency - this.#calling, 2 * this.#settings.concurrency - this.#holding);
  }

  async #take(group: string, count: number): Promise<void> {
    const lane = this.#lanes.get(group) ?? { group, held: new Map(), finished: [], taking: false, saving: false };
    this.#lanes.set(group, lane);
    lane.taking = true;
    this.#calling += count;
    this.#holding += count;
    let unused = count;
    try {
      const wanted = { count, except: [...lane.held.keys()], untriedFirst: this.pace.outage !== null };
      const { episodes, nextAt } = await this.#leases.take(group, wanted);
      unused -= episodes.length;
      for (const episode of episodes) this.#run(this.#read(lane, episode));
      if (episodes.length > 0) this.#changed(group);
      if (nextAt !== null) this.wake(group, nextAt);
    } finally {
      this.#calling -= unused;
      this.#holding -= unused;
      lane.taking = false;
      this.#release(lane);
    }
  }

  async #read(lane: Lane, episode: EpisodeRow): Promise<void> {
    const call = new AbortController();
    if (this.#stopping.signal.aborted) call.abort();
    lane.held.set(episode.id, call);
    lane.finished.push(await this.#reader.read(lane.group, episode, call.signal));
    this.#calling--;
    // Replies that arrive together share one take and one commit.
    await setImmediate();
    this.#dispatch();
    if (lane.saving) return;
    lane.saving = true;
    while (lane.finished.length > 0) {
      const offered = lane.finished.splice(0);
      const left = await this.#save(lane.group, offered);
      lane.finished.unshift(...left);
      const attempts = offered.slice(0, offered.length - left.length);
      for (const { episode } of attempts) lane.held.delete(episode.id);
      this.#holding -= attempts.length;
      // A take that passed over these episodes while they were held did not note when they are due.
      if (attempts.some(({ kind }) => kind === "postponed")) this.wake(lane.group);
      this.#changed(lane.group);
      this.#release(lane);
      await setImmediate();
    }
    lane.saving = false;
  }

  /** Returns the attempts that are left. If not even a failure can be saved, the lease runs out and the episode is taken again. */
  async #save(group: string, attempts: readonly Attempt[]): Promise<Attempt[]> {
    const write = (some: readonly Attempt[]): Promise<Attempt[]> =>
      this.#parts.ledger.write(group, (workshop) => settle(some, this.#leases, workshop));
    try {
      return await write(attempts);
    } catch {
      // One at a time, so that an episode that cannot be committed fails alone.
      for (const attempt of attempts) {
        await write([attempt])
          .catch((error) => write([this.#reader.broken(attempt, error)]))
          .catch(this.#parts.onError);
      }
      return [];
    }
  }

  #release(lane: Lane): void {
    const idle = lane.held.size === 0 && !lane.taking;
    if (idle && this.#lanes.get(lane.group) === lane) this.#lanes.delete(lane.group);
    this.#dispatch();
  }

  async #renew({ group, held }: Lane): Promise<void> {
    const calls = [...held];
    if (calls.length === 0) return;
    const kept = await this.#leases.renew(group, [...held.keys()]);
    for (const [id, call] of calls) if (!kept.includes(id)) call.abort();
  }

  /** Finds what was left by an earlier run, or queued by another process. */
  async #sweep(): Promise<void> {
    const { store } = this.#parts;
    for (const group of this.#settings.groups ?? (await committedGroups(store)).keys()) {
      if (this.#stopping.signal.aborted) return;
      const where = { dueAt: { lte: Date.now() } };
      const [due] = await store.read(group).count("episodes", [{ index: "byDue", where, limit: 1 }]);
      if (due && (await this.#serves(group))) this.wake(group);
    }
  }

  /** A group that was written under another ontology is another server's to work on, or waits for its migration. */
  #serves(group: string): Promise<boolean> {
    return this.#parts.graph.view({ group }).then(
      () => true,
      (error: unknown) => (error instanceof ErstwhileError ? false : Promise.reject(error)),
    );
  }

  /** Runs `step` until the workers stop. It returns how long to wait before the next. */
  #repeat(step: () => Promise<number>): void {
    const { signal } = this.#stopping;
    const loop = async (): Promise<void> => {
      while (!signal.aborted) {
        const wait = await step().catch((error: unknown) => {
          this.#parts.onError(error);
          return this.#settings.leaseMs / 3;
        });
        await sleep(wait, undefined, { signal, ref: false }).catch(() => {});
      }
    };
    this.#run(loop());
  }

  #run(work: Promise<void>): void {
    const task = work.catch(this.#parts.onError).finally(() => this.#tasks.delete(task));
    this.#tasks.add(task);
  }
}
