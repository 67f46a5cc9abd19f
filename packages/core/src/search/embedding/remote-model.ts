import type { OpenAI } from "openai";
import { z } from "zod";
import { connect, Endpoint } from "../../models/endpoint.ts";
import { failureOf, unreachable } from "../../models/failure-of.ts";
import { ModelError } from "../../models/model-error.ts";
import type { RemoteModelSettings, SearchModel } from "./model.ts";

const TIMEOUT_MS = 60_000;

const floats = z
  .base64()
  .transform((text) => new Uint8Array(Buffer.from(text, "base64")).buffer)
  .refine(({ byteLength }) => byteLength % 4 === 0)
  .transform((bytes) => new Float32Array(bytes));
// Gemini leaves out an index of 0.
const index = z.int().default(0);
const embeddings = z.object({ data: z.array(z.object({ index, embedding: z.union([floats, z.array(z.number())]) })) });
const scores = z.array(z.object({ index, relevance_score: z.number() }));
const reranked = z.union([z.object({ results: scores }), z.object({ data: scores })]);

/** OpenAI's `/embeddings`, and the `/rerank` that Cohere, Jina, Voyage, vLLM and llama.cpp share. */
export class RemoteModel implements SearchModel {
  readonly id: string;
  readonly batch = 96;
  readonly #settings: RemoteModelSettings;
  readonly #name: string;
  readonly #host: string;
  #client: Promise<OpenAI> | undefined;

  constructor(settings: RemoteModelSettings, name: string) {
    this.#settings = settings;
    this.#name = name;
    this.#host = new Endpoint({ apiKey: settings.apiKey, baseUrl: settings.baseUrl }).host;
    this.id = settings.dimensions ? `${name}@${settings.dimensions}` : name;
  }

  async embed(input: readonly string[], signal: AbortSignal): Promise<ArrayLike<number>[]> {
    const { dimensions } = this.#settings;
    const reply = await this.#post("/embeddings", { input, dimensions, encoding_format: "base64" }, signal);
    const items = this.#inOrder(embeddings.safeParse(reply).data?.data, input.length, "an embedding");
    const vectors = items.map(({ embedding }) => embedding);
    const wanted = dimensions ?? vectors[0]?.length;
    const odd = vectors.find(({ length }) => length !== wanted || length === 0);
    if (!odd) return vectors;
    throw new ModelError("MISCONFIGURED", `${this.#host} sent a vector of ${odd.length} dimensions, not ${wanted}.`);
  }

  async rerank(query: string, documents: readonly string[], signal: AbortSignal): Promise<number[]> {
    const { data } = reranked.safeParse(await this.#post("/rerank", { query, documents }, signal));
    const items = this.#inOrder(data && ("results" in data ? data.results : data.data), documents.length, "a score");
    return items.map((item) => item.relevance_score);
  }

  close(): void {}

  #inOrder<Item extends { index: number }>(items: Item[] | undefined, count: number, what: string): Item[] {
    if (items?.length === count) return items.sort((a, b) => a.index - b.index);
    const message = `${this.#host} did not send ${what} for each text. Check the base URL, which usually ends in /v1.`;
    throw new ModelError("MISCONFIGURED", message);
  }

  async #post(path: string, body: object, signal: AbortSignal): Promise<unknown> {
    const { apiKey, baseUrl } = this.#settings;
    this.#client ??= connect({ apiKey, baseUrl });
    const [client, { APIError }] = await Promise.all([this.#client, import("openai")]);
    // The client never removes its listener, so it gets a signal of its own.
    const call = new AbortController();
    const abort = (): void => call.abort();
    const timer = setTimeout(abort, TIMEOUT_MS);
    signal.addEventListener("abort", abort);
    try {
      signal.throwIfAborted();
      return await client.post(path, { body: { model: this.#name, ...body }, signal: call.signal });
    } catch (error) {
      signal.throwIfAborted();
      const answered = error instanceof APIError && error.status !== undefined;
      throw answered ? failureOf(error, this.#host, this.#name) : unreachable(error, this.#host);
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", abort);
    }
  }
}
