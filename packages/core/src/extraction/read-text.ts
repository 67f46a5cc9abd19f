import type { Ontology } from "@erstwhile/ontology";
import type { ChatModel } from "../models/chat-model.ts";
import { ModelError } from "../models/model-error.ts";
import { MODEL_DEFAULTS } from "../models/model-options.ts";
import { addUsage, NO_USAGE, type Usage } from "../models/usage.ts";
import { answer, schemaOf } from "./answer.ts";
import { chunksOf } from "./chunks.ts";
import type { Context } from "./context.ts";
import type { EpisodeText } from "./episode.ts";
import { joinOutputs, type Output, outputOf, withEarlier } from "./output.ts";
import { inputOf, PROMPT, type Previous, referenceOf } from "./prompt.ts";

/** Below this many characters, a reply that is cut off is a model running on, and less text would not help. */
const SHORTEST_DIVIDED = 1000;
/** Over a half, so that two parts and their overlap can cover the whole. */
const PART = 0.6;

/** What became of each chunk of an episode, by its text. */
export type Progress = Map<string, Output | "DIVIDED">;

export interface Reading {
  readonly ontology: Ontology;
  readonly model: ChatModel;
  readonly previous?: readonly Previous[];
  readonly knownTo?: (text: string) => Promise<Context>;
  readonly progress?: Progress;
}

/** One call for each chunk, in order. A chunk that is too much for the model is divided. */
export async function readText(
  episode: EpisodeText,
  { ontology, model, previous = [], knownTo, progress = new Map() }: Reading,
  signal: AbortSignal,
): Promise<{ output: Output; usage: Usage }> {
  const question = {
    task: "extraction",
    prompt: PROMPT,
    reference: referenceOf(ontology),
    schema: schemaOf(ontology),
    answer,
  } as const;
  const outputs: Output[] = [];
  let usage = NO_USAGE;

  const ask = async (text: string): Promise<Output | "DIVIDED"> => {
    const context = withEarlier((await knownTo?.(text)) ?? { entities: [], facts: [] }, outputs);
    const input = inputOf(episode, text, previous, context);
    const divisible = text.length >= SHORTEST_DIVIDED;
    try {
      const answered = await model.ask({ ...question, input }, signal, divisible);
      usage = addUsage(usage, answered.usage);
      return outputOf(answered.answer, context);
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      if (error.failure !== "TOO_LONG" || !divisible) throw error.after(usage);
      usage = addUsage(usage, error.usage);
      return "DIVIDED";
    }
  };
  const read = async (text: string, size: number): Promise<void> => {
    for (const chunk of await chunksOf(text, size)) {
      const result = progress.get(chunk) ?? (await ask(chunk));
      progress.set(chunk, result);
      if (result === "DIVIDED") await read(chunk, Math.ceil([...chunk].length * PART));
      else outputs.push(result);
    }
  };
  await read(episode.content, model.options.chunkSize ?? MODEL_DEFAULTS.chunkSize);
  return { output: joinOutputs(outputs), usage };
}
