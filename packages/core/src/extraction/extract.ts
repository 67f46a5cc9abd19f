import type { Json, Ontology } from "@erstwhile/ontology";
import type { ChatModel } from "../models/chat-model.ts";
import { ModelError } from "../models/model-error.ts";
import { MODEL_DEFAULTS } from "../models/model-options.ts";
import { addUsage, NO_USAGE, type Usage } from "../models/usage.ts";
import { answer, schemaOf } from "./answer.ts";
import { chunksOf } from "./chunks.ts";
import { type ContextParts, contextOf } from "./context.ts";
import { markEchoes, mayEcho } from "./echoes.ts";
import type { EpisodeText } from "./episode.ts";
import { joinOutputs, type Output, outputOf, withEarlier } from "./output.ts";
import { inputOf, PROMPT, previousOf, referenceOf } from "./prompt.ts";

/** Below this many characters, a reply that is cut off is a model running on, and less text would not help. */
const SHORTEST_DIVIDED = 1000;

/** What became of each chunk of an episode, by its text. */
export type Progress = Map<string, Output | "DIVIDED">;

export interface ExtractionRequest {
  readonly group: string;
  readonly episode: EpisodeText;
  /** The episodes just before it, the oldest first. */
  readonly previous: readonly EpisodeText[];
  /** Kept from one attempt at an episode to the next, it spares paying for a chunk twice. */
  readonly progress?: Progress;
}

export interface Extracted {
  /** For the ledger. `interpret` reads it. */
  readonly output: Json;
  readonly usage: Usage;
}

/** One call for each chunk. It never waits to retry: it rejects with a ModelError, or with the signal's reason. */
export async function extract(
  { group, episode, previous, progress = new Map() }: ExtractionRequest,
  parts: ContextParts & { readonly ontology: Ontology; readonly model: ChatModel },
  signal: AbortSignal,
): Promise<Extracted> {
  const { graph, ontology, model } = parts;
  const view = await graph.view({ group, asOf: episode.referenceTime });
  const fixed = { task: "extraction", prompt: PROMPT, reference: referenceOf(ontology) } as const;
  const schema = schemaOf(ontology);
  const shown = previousOf(previous);
  const before = shown.map(({ speaker = "", text }) => `${speaker}\n${text}`).join("\n");
  const speaker = episode.speaker ?? (episode.source === "MESSAGE" ? "User" : "");
  const outputs: Output[] = [];
  let usage = NO_USAGE;

  const ask = async (text: string): Promise<Output | "DIVIDED"> => {
    const context = withEarlier(await contextOf(`${speaker}\n${text}`, before, view, parts), outputs);
    const input = inputOf(episode, text, shown, context);
    const divisible = text.length >= SHORTEST_DIVIDED;
    try {
      const answered = await model.ask({ ...fixed, input, schema, answer }, signal, divisible);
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
      if (result === "DIVIDED") await read(chunk, Math.ceil([...chunk].length * 0.6));
      else outputs.push(result);
    }
  };
  await read(episode.content, model.options.chunkSize ?? MODEL_DEFAULTS.chunkSize);

  const output = joinOutputs(outputs);
  if (!mayEcho(episode.role)) return { output, usage };
  // A fresh view, since the episode that this one echoes may have been read at the same time.
  const latest = await graph.view({ group, asOf: episode.referenceTime });
  return { output: await markEchoes(output, latest, graph, ontology), usage };
}
