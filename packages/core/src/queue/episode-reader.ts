import { LRUCache } from "lru-cache";
import { ErstwhileError } from "../errors.ts";
import { extract, interpret, MOST_PREVIOUS, type Progress } from "../extraction/index.ts";
import type { Told } from "../ingest/told.ts";
import { AT_ONCE } from "../ledger/episodes.ts";
import type { ChatModel } from "../models/chat-model.ts";
import { ModelError } from "../models/model-error.ts";
import { NO_USAGE, type Usage } from "../models/usage.ts";
import type { Parts } from "../parts.ts";
import type { EpisodeRow, ExtractionRow } from "../store/rows.ts";
import type { Pace } from "./pace.ts";

/** How one attempt at an episode ended. */
export type Attempt = { readonly episode: EpisodeRow; readonly usage: Usage } & (
  | ({ readonly kind: "read"; readonly told: Told } & Pick<ExtractionRow, "model" | "output" | "setAside">)
  | { readonly kind: "failed"; readonly error: string }
  | { readonly kind: "postponed"; readonly error: string | null; readonly retryAt: number; readonly counts: boolean }
);

/** Has the model read an episode, and decides what a failure means. It is the only place that retries a call. */
export class EpisodeReader {
  readonly #parts: Parts & { readonly model: ChatModel };
  readonly #pace: Pace;
  readonly #attempts: number;
  /** The chunks of long episodes that have been read, which a retry does not pay for again. */
  readonly #progress = new LRUCache<string, Progress>({ max: 100, ttl: 7_200_000 });

  constructor(parts: Parts & { readonly model: ChatModel }, pace: Pace, attempts: number) {
    this.#parts = parts;
    this.#pace = pace;
    this.#attempts = attempts;
    parts.ledger.follow({
      committed: (_group, { kind }) => {
        if (kind === "ERASE") this.#progress.clear();
      },
    });
  }

  /** Never rejects. */
  async read(group: string, episode: EpisodeRow, signal: AbortSignal): Promise<Attempt> {
    if (episode.attempts > this.#attempts) {
      const error = `It was tried ${this.#attempts} times, and its worker stopped before the last attempt ended.`;
      return { kind: "failed", episode, usage: NO_USAGE, error };
    }
    const { model, ontology } = this.#parts;
    const name = `${episode.id} ${group}`;
    const progress: Progress = this.#progress.get(name) ?? new Map();
    this.#progress.delete(name);
    const chunksBefore = progress.size;
    try {
      const previous = await this.#previous(group, episode);
      const { output, usage } = await extract({ group, episode, previous, progress }, this.#parts, signal);
      this.#pace.answered();
      const reading = { model: model.nameFor("extraction"), output, ...interpret(output, episode, ontology) };
      return { kind: "read", episode, usage, ...reading };
    } catch (error) {
      const usage = error instanceof ModelError ? error.usage : NO_USAGE;
      if (signal.aborted) return { kind: "postponed", episode, usage, error: null, retryAt: AT_ONCE, counts: false };
      if (!(error instanceof ModelError)) return this.broken({ episode, usage }, error);
      const passing = error.retryable || error.failure === "MISCONFIGURED";
      const advanced = progress.size > chunksBefore;
      if (advanced || !passing) this.#pace.answered();
      if (!passing) return { kind: "failed", episode, usage, error: error.message };
      const { retryAt, counts } = this.#pace.failed(episode.id, episode.attempts, error);
      const attempt = this.#later({ episode, usage }, error.message, retryAt, counts && !advanced);
      if (attempt.kind === "postponed" && progress.size > 0) this.#progress.set(name, progress);
      return attempt;
    }
  }

  /** For a fault of ours or of the store, rather than of the model. */
  broken({ episode, usage }: Pick<Attempt, "episode" | "usage">, error: unknown): Attempt {
    this.#parts.onError(error);
    const known = error instanceof ErstwhileError;
    const message = known ? error.message : "Something went wrong on the server. Its log has the details.";
    if (!known || error.code !== "UNAVAILABLE") return { kind: "failed", episode, usage, error: message };
    return this.#later({ episode, usage }, message, Date.now() + this.#pace.backoff(episode.attempts), true);
  }

  #later(tried: Pick<Attempt, "episode" | "usage">, error: string, retryAt: number, counts: boolean): Attempt {
    return counts && tried.episode.attempts >= this.#attempts
      ? { ...tried, kind: "failed", error }
      : { ...tried, kind: "postponed", error, retryAt, counts };
  }

  /** The texts just before it in its thread, or outside any thread. They need not have been read yet. */
  async #previous(group: string, { id, thread, referenceTime }: EpisodeRow): Promise<EpisodeRow[]> {
    const order = { by: ["referenceTime", "id"], descending: true, after: [referenceTime, id] } as const;
    const selection =
      thread === null ? ({ index: "byTime", where: {} } as const) : ({ index: "byThread", where: { thread } } as const);
    // Filtered here, since the store would walk back through any number of typed episodes to find a text.
    const [rows = []] = await this.#parts.store
      .read(group)
      .find("episodes", [{ ...selection, order, limit: 2 * MOST_PREVIOUS }]);
    return rows
      .filter((row) => row.thread === thread && row.source !== "FACTS" && row.status !== "RETRACTED")
      .slice(0, MOST_PREVIOUS)
      .reverse();
  }
}
