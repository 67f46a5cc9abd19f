import { Extractor } from "../extraction/extractor.ts";
import type { GroupStatus } from "../graph/results.ts";
import type { AddEpisodeInput } from "../ingest/inputs.ts";
import type { Parts } from "../parts.ts";
import type { EpisodeRow } from "../store/rows.ts";

export type QueueSettings = Record<never, never>;

export interface QueueStatus extends GroupStatus {
  /** What to do about episodes that are waiting for a model. */
  readonly notice: string | null;
}

const NO_MODEL =
  "No language model is configured, so these episodes wait. Set OPENAI_API_KEY, or OPENAI_BASE_URL and ERSTWHILE_MODEL for a local server, and restart.";

export class Ingestion {
  readonly #parts: Parts;
  readonly #extractor: Extractor;

  constructor(parts: Parts, _options: QueueSettings = {}) {
    this.#parts = parts;
    this.#extractor = new Extractor(parts.ledger, parts.store, parts.model?.options);
  }
  start(): Promise<void> {
    return this.#extractor.resume();
  }
  stop(): Promise<void> {
    return this.#extractor.stop();
  }
  addEpisode(input: AddEpisodeInput): Promise<EpisodeRow> {
    return this.#extractor.add(input);
  }
  async status(group: string): Promise<QueueStatus> {
    const counts = await this.#parts.graph.status(group);
    return { ...counts, notice: counts.episodesAwaitingModel > 0 && !this.#parts.model ? NO_MODEL : null };
  }
}
