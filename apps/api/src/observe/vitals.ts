import { setTimeout as sleep } from "node:timers/promises";
import type { Engine, QueueSurvey, Store } from "@erstwhile/core";

export interface Health {
  readonly status: "ok" | "degraded" | "down";
  readonly store: "ok" | "disk-failing" | "unreachable";
  readonly model: "none" | "untried" | "ok" | "failing";
  readonly embedder: string;
  readonly queue: "idle" | "working" | "awaiting-model" | "stuck" | "unknown";
  readonly failedEpisodes: boolean | null;
}

export interface Reading {
  readonly health: Health;
  readonly survey: QueueSurvey | undefined;
}

/** No group can have a blank name, so reading this one touches nobody's rows. */
const NO_GROUP = " ";
const PROBE_MS = 3000;
const SURVEY_MS = 1000;
/** Anyone may ask, and a survey reads every group, so it is reused for this long for each of them. */
const FRESH_MS = 50;

/** Finds out how the server is, and answers in bounded time even when the store does not. */
export class Vitals {
  readonly #engine: Engine;
  readonly #store: Store;
  #survey: QueueSurvey | undefined;
  #surveying: Promise<void> | undefined;
  #freshUntil = 0;

  constructor(engine: Engine, store: Store) {
    this.#engine = engine;
    this.#store = store;
  }

  async read(): Promise<Reading> {
    const [reachable, search] = await Promise.all([
      within(PROBE_MS, this.#store.read(NO_GROUP).count("commits", [{ index: "key", where: {}, limit: 1 }])),
      within(PROBE_MS, this.#engine.search.status(NO_GROUP)),
    ]);
    if (reachable) await within(SURVEY_MS, this.#refresh());
    const survey = reachable && this.#survey;
    const store = reachable ? (this.#store.diskFailing ? "disk-failing" : "ok") : "unreachable";
    const model = this.#engine.ingestion.modelState();
    const embedder = search?.embedder.state.toLowerCase() ?? "unknown";
    const queue = queueOf(survey);
    const failedEpisodes = survey ? survey.failed > 0 : null;
    const ailing =
      store !== "ok" || model === "failing" || embedder === "failed" || queue === "stuck" || failedEpisodes;
    const status = reachable ? (ailing ? "degraded" : "ok") : "down";
    return { health: { status, store, model, embedder, queue, failedEpisodes }, survey };
  }

  async #refresh(): Promise<void> {
    if (performance.now() < this.#freshUntil) return;
    this.#surveying ??= this.#engine.ingestion
      .survey()
      .catch(() => undefined)
      .then((survey): void => {
        this.#survey = survey;
        this.#surveying = undefined;
        this.#freshUntil = performance.now() + FRESH_MS * (survey?.groups ?? 0);
      });
    await this.#surveying;
  }
}

function queueOf(survey: QueueSurvey | undefined): Health["queue"] {
  if (!survey) return "unknown";
  if (survey.stuckGroups > 0) return "stuck";
  if (survey.pending > 0) return "working";
  return survey.awaitingModel > 0 ? "awaiting-model" : "idle";
}

/** Undefined if the work fails or is late. */
function within<Result>(ms: number, work: Promise<Result>): Promise<Result | undefined> {
  return Promise.race([work.catch(() => undefined), sleep(ms, undefined, { ref: false })]);
}
