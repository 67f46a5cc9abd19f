import type OpenAI from "openai";
import type { z } from "zod";

export interface ModelOptions {
  readonly apiKey?: string;
  /** Any OpenAI-compatible endpoint. */
  readonly baseUrl?: string;
  readonly name?: string;
}

export interface Question<Answer> {
  readonly instructions: string;
  readonly input: string;
  readonly answer: z.ZodType<Answer>;
}

const DEFAULT_MODEL = "gpt-4.1-mini";

/** A language model behind the chat completions API, which every compatible server offers. */
export class ChatModel {
  readonly #options: ModelOptions;
  #client: OpenAI | undefined;

  constructor(options: ModelOptions) {
    this.#options = options;
  }

  async ask<Answer>({ instructions, input, answer }: Question<Answer>, signal: AbortSignal): Promise<Answer> {
    const [{ OpenAI }, { zodResponseFormat }] = await Promise.all([import("openai"), import("openai/helpers/zod")]);
    const { apiKey = "none", baseUrl, name = DEFAULT_MODEL } = this.#options;
    this.#client ??= new OpenAI({ apiKey, baseURL: baseUrl ?? null });
    const { choices } = await this.#client.chat.completions.parse(
      {
        model: name,
        messages: [
          { role: "system", content: instructions },
          { role: "user", content: input },
        ],
        response_format: zodResponseFormat(answer, "extraction"),
      },
      { signal },
    );
    const parsed = choices[0]?.message.parsed;
    if (parsed == null) throw new Error("The model gave no answer.");
    return parsed;
  }
}
