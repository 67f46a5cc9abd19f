import type { JsonObject } from "@erstwhile/ontology";

export const MODEL_TASKS = ["extraction", "threadSummary", "communitySummary", "mergeAdvice"] as const;
export type ModelTask = (typeof MODEL_TASKS)[number];

export interface TaskOptions {
  /** The model for this task, if it is not the usual one. */
  readonly name?: string;
  /** Replaces the built-in prompt. For extraction, the answer's format and the ontology still follow it. */
  readonly prompt?: string;
  /** Added to the prompt. */
  readonly instructions?: string;
}

export interface ModelOptions {
  readonly apiKey?: string;
  /** Any OpenAI-compatible endpoint. By default, OpenAI's. */
  readonly baseUrl?: string;
  /** For Azure's dated API, in which `baseUrl` ends in `/openai` and a model's name is that of a deployment. */
  readonly azureApiVersion?: string;
  readonly name?: string;
  readonly tasks?: { readonly [Task in ModelTask]?: TaskOptions };
  /** For one call, from its start to the end of its reply. */
  readonly timeoutMs?: number;
  readonly maxOutputTokens?: number;
  /** More fields for the body of each request, such as `reasoning_effort`. They replace ours; a null removes one. */
  readonly parameters?: JsonObject;
  /** The most characters of an episode that one call reads. */
  readonly chunkSize?: number;
}

export const MODEL_DEFAULTS = {
  baseUrl: "https://api.openai.com/v1",
  name: "gpt-4.1-mini",
  timeoutMs: 300_000,
  maxOutputTokens: 8192,
  chunkSize: 6000,
} as const;
