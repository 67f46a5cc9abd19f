import { setTimeout } from "node:timers/promises";
import { ErstwhileError } from "../../errors.ts";
import { ModelError } from "../../models/model-error.ts";
import type { SearchModel } from "./model.ts";

/** Within the context of any hosted model. Keywords match the rest of a longer text. */
const LONGEST_TEXT = 2000;
/** A search waits this long for its query's vector, and then goes by keyword. */
const QUERY_MS = 4000;
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 300_000;

export interface EmbedderStatus {
  /** IDLE until it is first needed. */
  readonly state: "OFF" | "IDLE" | "LOADING" | "READY" | "FAILED";
  readonly model: string | null;
  /** Why search goes by keyword alone. */
  readonly notice: string | null;
}

export const NO_EMBEDDER: EmbedderStatus = { state: "OFF", model: null, notice: null };

/** A model, with whether it works. After a failure it is left alone for a while, which doubles each time. */
export class Embedder {
  readonly model: SearchModel;
  readonly #stopped: AbortSignal;
  #state: EmbedderStatus["state"] = "IDLE";
  #problem = "";
  #failures = 0;
  #retryAt = 0;
  #loadingSince = 0;

  constructor(model: SearchModel, stopped: AbortSignal) {
    this.model = model;
    this.#stopped = stopped;
  }

  get status(): EmbedderStatus {
    const notices: Partial<Record<EmbedderStatus["state"], string>> = {
      LOADING: "Search goes by keyword alone until the embedding model has loaded.",
      FAILED: `Search goes by keyword alone. ${this.#problem}`,
    };
    return { state: this.#state, model: this.model.id, notice: notices[this.#state] ?? null };
  }

  /** Milliseconds until it is worth trying again. */
  get wait(): number {
    return Math.max(0, this.#retryAt - Date.now());
  }

  /** `dimensions` is that of the vectors which these must be compared with, or 0. */
  async embed(texts: readonly string[], dimensions: number): Promise<ArrayLike<number>[]> {
    if (this.#state === "IDLE") [this.#state, this.#loadingSince] = ["LOADING", Date.now()];
    try {
      const cut = texts.map((text) => text.slice(0, LONGEST_TEXT).replace(/\p{Cs}$/u, ""));
      const vectors = await this.model.embed(cut, this.#stopped);
      const length = vectors[0]?.length;
      if (dimensions && length !== dimensions) {
        const message = `${this.model.id} now gives ${length} dimensions, but gave ${dimensions}. If it is another model, give it another name.`;
        throw new ErstwhileError("UNAVAILABLE", message);
      }
      this.#state = "READY";
      this.#failures = 0;
      return vectors;
    } catch (error) {
      if (error instanceof ErstwhileError && !this.isAboutInput(error)) this.#failed(error);
      throw error;
    }
  }

  /** Undefined when the model cannot give it in time. */
  async embedQuery(query: string): Promise<ArrayLike<number> | undefined> {
    const downloading = this.#state === "LOADING" && Date.now() > this.#loadingSince + QUERY_MS;
    if (downloading || this.wait > 0) return undefined;
    const answered = new AbortController();
    const late = setTimeout(QUERY_MS, [], { signal: answered.signal });
    const [vector] = await Promise.race([this.embed([query], 0), late]).catch(() => []);
    answered.abort();
    return vector;
  }

  /** Whether the model may well take other texts. One that has never worked may be refusing the request's form. */
  isAboutInput(error: unknown): boolean {
    const failure = error instanceof ModelError && error.failure;
    return failure === "TOO_LONG" || (failure === "REFUSED" && this.#state === "READY");
  }

  #failed(error: ErstwhileError): void {
    const asked = (error instanceof ModelError && error.retryAfterMs) || 0;
    this.#state = "FAILED";
    this.#problem = error.message;
    if (this.wait > 0) return;
    this.#retryAt = Date.now() + Math.min(LONGEST_WAIT_MS, Math.max(asked, FIRST_WAIT_MS * 2 ** this.#failures++));
  }
}
