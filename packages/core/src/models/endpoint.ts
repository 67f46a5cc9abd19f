import type { JsonObject } from "@erstwhile/ontology";
import type { ClientOptions, OpenAI } from "openai";
import { z } from "zod";
import { badInput } from "../errors.ts";
import { type Dialect, FULL_DIALECT, narrowed, parametersOf } from "./dialect.ts";
import { complaintOf, failureOf, unreachable } from "./failure-of.ts";
import { ModelError } from "./model-error.ts";
import { MODEL_DEFAULTS, type ModelOptions } from "./model-options.ts";
import { NO_USAGE, type Usage } from "./usage.ts";

export interface Message {
  readonly role: "system" | "user" | "assistant";
  readonly content: string;
}

export interface Completion {
  readonly text: string;
  readonly ending: "WHOLE" | "CUT_OFF" | "DECLINED";
  readonly usage: Usage;
}

const tokens = z.int().nonnegative().catch(0);
const parts = z
  .array(z.object({ type: z.string(), text: z.string().optional() }))
  .transform((all) => all.map(({ type, text = "" }) => (type === "text" ? text : "")).join(""));
const choice = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({ content: z.union([z.string(), parts]).nullish(), refusal: z.string().nullish() }).optional(),
});
const completion = z.object({
  choices: z.tuple([choice], z.unknown()),
  usage: z.object({ prompt_tokens: tokens, completion_tokens: tokens }).nullish(),
});

/** One server's chat completions API, the only one that every compatible server has. It never waits to retry. */
export class Endpoint {
  readonly host: string;
  readonly #options: ModelOptions;
  readonly #dialects = new Map<string, Dialect>();
  #client: Promise<OpenAI> | undefined;

  constructor(options: ModelOptions) {
    const url = URL.parse(options.baseUrl ?? MODEL_DEFAULTS.baseUrl);
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
      throw badInput(
        "The model's base URL must look like http://127.0.0.1:11434/v1: http or https, with no user, password or query.",
      );
    }
    if (/[^ -~]/.test(options.apiKey ?? ""))
      throw badInput("The model's API key has a character that is not ASCII text.");
    this.host = url.host;
    this.#options = options;
  }

  dialectOf(model: string): Dialect {
    return this.#dialects.get(model) ?? FULL_DIALECT;
  }

  /** Rejects with a ModelError, or with the signal's reason. */
  async complete(
    model: string,
    messages: readonly Message[],
    schema: JsonObject | undefined,
    signal: AbortSignal,
  ): Promise<Completion> {
    this.#client ??= connect(this.#options);
    const [client, { APIError }] = await Promise.all([this.#client, import("openai")]);
    const { timeoutMs = MODEL_DEFAULTS.timeoutMs, maxOutputTokens = MODEL_DEFAULTS.maxOutputTokens } = this.#options;
    const first = this.dialectOf(model);
    for (let dialect = first; ; ) {
      const parameters = { ...parametersOf(dialect, maxOutputTokens, schema), ...this.#options.parameters };
      const given = Object.fromEntries(Object.entries(parameters).filter(([, value]) => value !== null));
      // The client's own timeout ends when the headers arrive.
      const timeout = AbortSignal.timeout(timeoutMs);
      try {
        const reply = await client.chat.completions.create(
          { ...given, model, messages: [...messages], stream: false },
          { signal: AbortSignal.any([signal, timeout]), timeout: timeoutMs + 1000 },
        );
        // Only a success proves that the complaint was about the parameter, and was not quoting the episode.
        if (dialect !== first) this.#dialects.set(model, dialect);
        return this.#read(reply);
      } catch (error) {
        signal.throwIfAborted();
        if (error instanceof ModelError) throw error;
        if (timeout.aborted) {
          const message = `${this.host} did not answer within ${timeoutMs / 1000} s. If it is slow, raise the timeout.`;
          throw new ModelError("UNREACHABLE", message);
        }
        if (!(error instanceof APIError) || error.status === undefined) throw unreachable(error, this.host);
        // Groq checks the reply against the format itself, and reports a bad one as a bad request.
        if (error.code === "json_validate_failed")
          return { text: "", ending: "WHOLE", usage: { ...NO_USAGE, calls: 1 } };
        const next = narrowed(dialect, complaintOf(error) ?? "");
        if (!next) throw failureOf(error, this.host, model);
        dialect = next;
      }
    }
  }

  #read(reply: unknown): Completion {
    const { data } = completion.safeParse(reply);
    if (!data) {
      throw new ModelError(
        "UNREACHABLE",
        `What ${this.host} sent is not a chat completion. Check the base URL, which usually ends in /v1.`,
      );
    }
    const [{ message, finish_reason: reason }] = data.choices;
    const declined = reason === "content_filter" || Boolean(message?.refusal);
    return {
      text: message?.content ?? "",
      ending: declined ? "DECLINED" : reason === "length" ? "CUT_OFF" : "WHOLE",
      usage: {
        calls: 1,
        inputTokens: data.usage?.prompt_tokens ?? 0,
        outputTokens: data.usage?.completion_tokens ?? 0,
      },
    };
  }
}

/** The client takes from the environment whatever it is not given, so it is given everything. */
export async function connect({ apiKey = "none", baseUrl, azureApiVersion }: ModelOptions): Promise<OpenAI> {
  const [{ OpenAI, AzureOpenAI }, { Agent, fetch }] = await Promise.all([import("openai"), import("undici")]);
  // Node's own fetch gives up after five minutes, which a local model can need.
  const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });
  const transport = { fetch, fetchOptions: { dispatcher, redirect: "manual" } } as unknown as Pick<
    ClientOptions,
    "fetch" | "fetchOptions"
  >;
  const common = {
    ...transport,
    ...(baseUrl !== undefined && { organization: null, project: null }),
    apiKey,
    baseURL: baseUrl ?? MODEL_DEFAULTS.baseUrl,
    maxRetries: 0,
    logLevel: "off",
  } as const;
  return azureApiVersion ? new AzureOpenAI({ ...common, apiVersion: azureApiVersion }) : new OpenAI(common);
}
