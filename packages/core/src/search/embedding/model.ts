/** A model that runs in a process of this machine. It is downloaded on first use. */
export interface LocalModelSettings {
  readonly provider: "local";
  /** A Hugging Face model with ONNX weights, or a folder that holds one. */
  readonly model?: string;
  /** Where downloads are kept. By default `~/.cache/erstwhile`. */
  readonly cache?: string;
}

/** A model behind an HTTP API. */
export interface RemoteModelSettings {
  readonly provider: "openai";
  readonly model?: string;
  readonly baseUrl?: string;
  readonly apiKey?: string;
  /** For a model that can shorten its vectors. */
  readonly dimensions?: number;
}

export type ModelSettings = LocalModelSettings | RemoteModelSettings;

/** Its calls reject with an error whose message can be shown to users. */
export interface SearchModel {
  /** Vectors are comparable only if this is the same. */
  readonly id: string;
  /** How many texts one call should have. */
  readonly batch: number;
  embed(texts: readonly string[], signal: AbortSignal): Promise<ArrayLike<number>[]>;
  /** How well each text answers the query, from 0 to 1. */
  rerank(query: string, texts: readonly string[], signal: AbortSignal): Promise<number[]>;
  close(): void;
}
