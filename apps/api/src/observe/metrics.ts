import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry, register } from "prom-client";
import type { Outcome } from "./outcome.ts";
import type { Reading } from "./vitals.ts";

// These are the process's, and can be registered only once.
collectDefaultMetrics({ eventLoopMonitoringPrecision: 20 });

/** Every label has a fixed set of values, so no caller can add series, and none names a group. */
export class Metrics {
  readonly contentType: string = register.contentType;
  readonly #registry = new Registry();
  readonly #requests = new Histogram({
    name: "erstwhile_request_duration_seconds",
    help: "The time from a request's headers to the end of its answer.",
    labelNames: ["route", "operation", "status"],
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60],
    registers: [this.#registry],
  });
  readonly #errors = new Counter({
    name: "erstwhile_errors_total",
    help: "Answers that had an error with this code.",
    labelNames: ["code"],
    registers: [this.#registry],
  });
  readonly #episodes = this.#gauge("episodes", "Episodes that have not been read, over all groups.", ["state"]);
  readonly #troubles = this.#gauge("trouble", "1 while this part is failing or stuck.", ["part"]);

  count(route: string, status: number, seconds: number, outcome: Outcome | undefined): void {
    this.#requests.observe({ route, operation: outcome?.operation ?? "", status }, seconds);
    for (const code of outcome?.codes ?? []) this.#errors.inc({ code });
  }

  async text({ health, survey }: Reading): Promise<string> {
    this.#episodes.reset();
    if (survey) {
      this.#episodes.set({ state: "pending" }, survey.pending);
      this.#episodes.set({ state: "failed" }, survey.failed);
      this.#episodes.set({ state: "awaiting_model" }, survey.awaitingModel);
    }
    this.#troubles.set({ part: "store" }, Number(health.store !== "ok"));
    this.#troubles.set({ part: "model" }, Number(health.model === "failing"));
    this.#troubles.set({ part: "embedder" }, Number(health.embedder === "failed"));
    this.#troubles.set({ part: "queue" }, Number(health.queue === "stuck"));
    return Registry.merge([this.#registry, register]).metrics();
  }

  #gauge(name: string, help: string, labelNames: string[]): Gauge {
    return new Gauge({ name: `erstwhile_${name}`, help, labelNames, registers: [this.#registry] });
  }
}
