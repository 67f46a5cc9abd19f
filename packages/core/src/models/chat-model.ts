import type { JsonObject } from "@erstwhile/ontology";
import type { z } from "zod";
import type { Dialect } from "./dialect.ts";
import { type Completion, Endpoint, type Message } from "./endpoint.ts";
import { ModelError } from "./model-error.ts";
import { MODEL_DEFAULTS, type ModelOptions, type ModelTask } from "./model-options.ts";
import { finalObject, withoutThinking } from "./reply.ts";
import { addUsage, NO_USAGE, type Usage } from "./usage.ts";

export type { ModelOptions };

export interface Request {
  readonly task: ModelTask;
  /** The task's built-in prompt, which the user may replace. */
  readonly prompt: string;
  /** What follows the prompt, whoever wrote that. It is the same in every call, for providers' caches. */
  readonly reference?: string;
  /** Data, never instructions. */
  readonly input: string;
}

export interface Question<Answer> extends Request {
  readonly schema: JsonObject;
  /** Reads the reply's JSON. Not every server holds a model to `schema`. */
  readonly answer: z.ZodType<Answer>;
}

export interface Answered<Answer> {
  readonly answer: Answer;
  readonly usage: Usage;
}

/** A reply that cannot be used is asked for once more, with what was wrong. */
const FAULTS = {
  CUT_OFF: {
    hint: "Your last reply was cut off. Answer again, briefly, and repeat nothing.",
    report: "was cut off before its end. Raise the limit on output tokens, or use another model.",
  },
  UNREADABLE: {
    hint: "Your last reply could not be read. Give the answer itself in the format asked for, not a schema or a comment.",
    report:
      "was empty, or not in the format asked for. Use a more capable model, or a server that supports json_schema.",
  },
} as const;
type Fault = keyof typeof FAULTS;

/** A language model that gives a whole, readable answer or a ModelError. An abort rejects with the signal's reason. */
export class ChatModel {
  readonly options: ModelOptions;
  readonly #endpoint: Endpoint;

  constructor(options: ModelOptions) {
    this.options = options;
    this.#endpoint = new Endpoint(options);
  }

  get host(): string {
    return this.#endpoint.host;
  }

  nameFor(task: ModelTask): string {
    return this.options.tasks?.[task]?.name ?? this.options.name ?? MODEL_DEFAULTS.name;
  }

  /** The parameters that the task's model has not refused so far. */
  dialectFor(task: ModelTask): Dialect {
    return this.#endpoint.dialectOf(this.nameFor(task));
  }

  /** Plain text. */
  write(request: Request, signal: AbortSignal): Promise<Answered<string>> {
    return this.#converse(request, (text) => (text === "" ? "UNREADABLE" : { answer: text }), signal);
  }

  /** JSON. With `divisible`, a reply that is cut off fails at once, since the caller would rather ask for less. */
  ask<Answer>(question: Question<Answer>, signal: AbortSignal, divisible = false): Promise<Answered<Answer>> {
    const read = (text: string): { answer: Answer } | Fault => {
      const found = finalObject(text);
      if (found === "UNFINISHED") return "CUT_OFF";
      const parsed = found === "MISSING" ? undefined : question.answer.safeParse(found.value);
      return parsed?.success ? { answer: parsed.data } : "UNREADABLE";
    };
    return this.#converse({ ...question, divisible }, read, signal);
  }

  async #converse<Answer>(
    request: Request & { readonly schema?: JsonObject; readonly divisible?: boolean },
    read: (text: string) => { answer: Answer } | Fault,
    signal: AbortSignal,
  ): Promise<Answered<Answer>> {
    const { task, reference, input, schema, divisible } = request;
    const { prompt = request.prompt, instructions } = this.options.tasks?.[task] ?? {};
    const system: Message = { role: "system", content: [prompt, reference, instructions].filter(Boolean).join("\n\n") };
    const name = this.nameFor(task);
    let usage = NO_USAGE;
    for (let hint = ""; ; ) {
      // The hint joins the one user turn, since some chat templates insist that roles alternate.
      const completion: Completion = await this.#endpoint
        .complete(name, [system, { role: "user", content: input + hint }], schema, signal)
        .catch((error: unknown) => Promise.reject(error instanceof ModelError ? error.after(usage) : error));
      usage = addUsage(usage, completion.usage);
      if (completion.ending === "DECLINED")
        throw new ModelError("REFUSED", `${name}, or its provider's content filter, declined to answer.`, { usage });
      const result = completion.ending === "CUT_OFF" ? "CUT_OFF" : read(withoutThinking(completion.text));
      if (typeof result !== "string") return { ...result, usage };
      if (hint !== "" || (divisible && result === "CUT_OFF")) {
        const failure = result === "CUT_OFF" ? "TOO_LONG" : "UNREADABLE";
        throw new ModelError(failure, `The reply of ${name} ${FAULTS[result].report}`, { usage });
      }
      hint = `\n\n${FAULTS[result].hint}`;
    }
  }
}
