import type { ModelError } from "../models/model-error.ts";
import type { Settings } from "./settings.ts";

/** When this many episodes fail with no answer between them, the fault is the model's and not theirs. */
const OUTAGE = 5;
const LONGEST_BACKOFF_MS = 30_000;
const LONGEST_RETRY_AFTER_MS = 3_600_000;
const LATELY_MS = 60_000;

/** Slows the whole queue while the model is down or limiting its rate, so that a backlog does not use up its attempts. */
export class Pace {
  /** No call starts before this time. */
  resumeAt = 0;
  readonly #settings: Settings;
  readonly #failing = new Set<string>();
  #pauses = 0;
  #answeredAt = 0;
  #lastFailure = "";

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** What the model last failed with, during an outage. */
  get outage(): string | null {
    return this.#failing.size >= OUTAGE ? this.#lastFailure : null;
  }

  /** How the model's latest call went. */
  get state(): "untried" | "ok" | "failing" {
    if (this.#failing.size > 0) return "failing";
    return this.#answeredAt > 0 ? "ok" : "untried";
  }

  get concurrency(): number {
    return Math.min(this.#settings.concurrency, this.outage === null ? Number.POSITIVE_INFINITY : 1);
  }

  answered(): void {
    this.#failing.clear();
    this.#pauses = 0;
    this.#answeredAt = Date.now();
  }

  /** Returns when the episode may be tried again, and whether this attempt counts against it. */
  failed(id: string, attempts: number, error: ModelError): { retryAt: number; counts: boolean } {
    const now = Date.now();
    const limited = error.failure === "RATE_LIMITED";
    const asked = error.retryAfterMs === null ? null : Math.min(error.retryAfterMs, LONGEST_RETRY_AFTER_MS);
    this.#lastFailure = error.message;
    if (this.outage === null) this.#failing.add(id);
    if (limited || asked !== null) this.resumeAt = Math.max(this.resumeAt, now + (asked ?? this.backoff(1)));
    if (this.outage !== null && this.resumeAt <= now) this.resumeAt = now + this.backoff(++this.#pauses);
    // A rate limit that lets other calls through says nothing about this episode.
    const counts = !limited || now - this.#answeredAt > LATELY_MS;
    return { retryAt: now + Math.max(asked ?? 0, this.backoff(attempts)), counts };
  }

  backoff(attempts: number): number {
    const { retryMs } = this.#settings;
    return Math.min(retryMs * 2 ** (attempts - 1), Math.max(retryMs, LONGEST_BACKOFF_MS));
  }
}
