import { present } from "../collections.ts";
import { extractionOf } from "../graph/episodes.ts";
import { bounded } from "../graph/page.ts";
import type { ById } from "../graph/requests.ts";
import type { GroupStatus } from "../graph/results.ts";
import type { AddEpisodeInput, AddEpisodesInput } from "../ingest/inputs.ts";
import type { Usage } from "../models/usage.ts";
import type { Parts } from "../parts.ts";
import { batchingReader } from "../store/batching-reader.ts";
import type { EpisodeRow, ExtractionRow } from "../store/rows.ts";
import { Threads } from "../threads/index.ts";
import { addEpisodes } from "./add-episodes.ts";
import { Capacity } from "./capacity.ts";
import { Feed, type FeedEvent } from "./feed.ts";
import { followEpisodes } from "./follow-episodes.ts";
import { type EpisodeIds, noSuchEpisode, requeue, requeueFailed } from "./requeue.ts";
import { type QueueSettings, type Settings, settingsOf } from "./settings.ts";
import { type QueueSurvey, surveyQueues } from "./survey.ts";
import { isOverBudget, spentByGroup } from "./usage.ts";
import { Workers } from "./workers.ts";

export type { EpisodeFilter } from "../graph/episode-filter.ts";
export type { Thread } from "../threads/index.ts";
export type { EpisodeIds, FeedEvent, QueueSettings, QueueSurvey };

export interface QueueStatus extends GroupStatus {
  /** All that the group has spent on the model. */
  readonly usage: Usage;
  /** Why episodes are waiting, and what to do about it. */
  readonly notice: string | null;
}

export interface EpisodeId {
  readonly group: string;
  readonly id: string;
}

const NO_MODEL =
  "No language model is configured, so these episodes wait. Set OPENAI_API_KEY, or OPENAI_BASE_URL and ERSTWHILE_MODEL for a local server, and restart.";

/** Takes episodes in, has the model read them in the background, and tells callers how that goes. */
export class Ingestion {
  readonly threads: Threads;
  readonly #parts: Parts;
  readonly #settings: Settings;
  readonly #feed: Feed;
  readonly #capacity: Capacity;
  readonly #workers: Workers | undefined;
  readonly #stopping = new AbortController();

  constructor(parts: Parts, settings: QueueSettings = {}) {
    const { model, store, ledger } = parts;
    this.#parts = parts;
    this.#settings = settingsOf(settings);
    this.#capacity = new Capacity(this.#settings.capacity);
    this.#feed = new Feed(store, this.#settings.pollMs);
    this.threads = new Threads(parts, this.#stopping.signal);
    if (model && this.#settings.concurrency > 0)
      this.#workers = new Workers({ ...parts, model }, this.#settings, (group) => this.#feed.changed(group));
    ledger.follow({
      committing: followEpisodes,
      committed: (group, { kind }): void => {
        this.#feed.changed(group);
        if (kind === "ADD_EPISODE" || kind === "REQUEUE") this.#workers?.wake(group);
      },
    });
  }

  async start(): Promise<void> {
    this.#workers?.start();
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    this.#feed.stop();
    await this.#workers?.stop();
  }

  async addEpisode({ group, ...episode }: AddEpisodeInput): Promise<EpisodeRow> {
    return present((await this.addEpisodes({ group, episodes: [episode] }))[0]);
  }

  /** Returns once all of them are on disk, in one commit. */
  addEpisodes(input: AddEpisodesInput): Promise<EpisodeRow[]> {
    return addEpisodes(input, this.#parts, this.#capacity);
  }

  /** Queues a FAILED episode again. */
  async retryEpisode({ group, id }: EpisodeId): Promise<EpisodeRow> {
    return present((await requeue({ group, ids: [id] }, false, this.#parts))[0]);
  }

  /** Queues all of a group's FAILED episodes again, and counts them. */
  retryFailedEpisodes(group: string): Promise<number> {
    return requeueFailed(group, this.#parts);
  }

  /** Has the model read episodes again. Each keeps its claims until the commit that replaces them. */
  reextractEpisodes(input: EpisodeIds): Promise<EpisodeRow[]> {
    return requeue(input, true, this.#parts);
  }

  /** The episode once there is nothing more to wait for, or as it stands when the time is up. */
  async awaitEpisode(request: EpisodeId & { readonly timeoutMs?: number | null }): Promise<EpisodeRow> {
    const signal = AbortSignal.timeout(bounded("timeoutMs", request.timeoutMs ?? 30_000, 0, 300_000));
    let latest: EpisodeRow | undefined;
    for await (const episode of this.watchEpisode(request, signal)) {
      latest = episode;
      if (episode.status === "AWAITING_MODEL" && !this.#parts.model) break;
    }
    return present(latest);
  }

  /** The episode now, and at each change of status until it is DONE, FAILED or RETRACTED. */
  async *watchEpisode({ group, id }: EpisodeId, signal: AbortSignal): AsyncGenerator<EpisodeRow> {
    for await (const episode of this.#feed.episode(group, id, signal)) {
      if (!episode) throw noSuchEpisode(id);
      yield episode;
      if (episode.dueAt === null) return;
    }
  }

  /** Every commit of any process after `after`, in order, until the signal aborts. */
  changes(
    { group, after }: { readonly group: string; readonly after: number },
    signal: AbortSignal,
  ): AsyncGenerator<FeedEvent> {
    return this.#feed.changes(group, after, signal);
  }

  /** The model's latest reading of each episode. */
  extractions(requests: readonly ById[]): Promise<(ExtractionRow | null)[]> {
    return this.#parts.graph.each(requests, extractionOf);
  }

  async status(group: string): Promise<QueueStatus> {
    const { graph, store, model } = this.#parts;
    const [counts, usage] = await Promise.all([graph.status(group), spentByGroup(batchingReader(store.read(group)))]);
    const waiting = counts.pendingEpisodes + counts.episodesAwaitingModel;
    // With a model, an episode that was stored without one is simply in the queue.
    const queued = model && { pendingEpisodes: waiting, episodesAwaitingModel: 0 };
    return { ...counts, ...queued, usage, notice: waiting > 0 ? this.#notice(usage) : null };
  }

  /** It reads every group. */
  survey(): Promise<QueueSurvey> {
    return surveyQueues(this.#parts, this.#stopping.signal);
  }

  /** How this process's latest call for an episode went. */
  modelState(): "none" | "untried" | "ok" | "failing" {
    return this.#parts.model ? (this.#workers?.pace.state ?? "untried") : "none";
  }

  #notice(usage: Usage): string | null {
    const { tokenBudget } = this.#settings;
    if (!this.#parts.model) return NO_MODEL;
    if (isOverBudget(usage, tokenBudget))
      return `This group has used its budget of ${tokenBudget} tokens, so its episodes wait. Raise --token-budget, and restart.`;
    const outage = this.#workers?.pace.outage;
    return outage ? `The model is failing, so episodes are tried one at a time. ${outage}` : null;
  }
}
