import type { Json } from "@erstwhile/ontology";
import type { ChatModel } from "../models/chat-model.ts";
import type { Usage } from "../models/usage.ts";
import type { Parts } from "../parts.ts";
import { type Context, contextOf } from "./context.ts";
import { markEchoes, mayEcho } from "./echoes.ts";
import type { EpisodeText } from "./episode.ts";
import { previousOf } from "./prompt.ts";
import { type Progress, readText } from "./read-text.ts";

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

/** It never waits to retry: it rejects with a ModelError, or with the signal's reason. */
export async function extract(
  { group, episode, previous: episodes, progress }: ExtractionRequest,
  parts: Parts & { readonly model: ChatModel },
  signal: AbortSignal,
): Promise<Extracted> {
  const { graph, ontology, model } = parts;
  const clocks = { group, asOf: episode.referenceTime };
  const view = await graph.view(clocks);
  const previous = previousOf(episodes);
  const before = previous.map(({ speaker = "", text }) => `${speaker}\n${text}`).join("\n");
  const speaker = episode.speaker ?? (episode.source === "MESSAGE" ? "User" : "");
  const knownTo = (text: string): Promise<Context> => contextOf(`${speaker}\n${text}`, before, view, parts);
  const { output, usage } = await readText(episode, { ontology, model, previous, knownTo, progress }, signal);
  if (!mayEcho(episode.role)) return { output, usage };
  // A fresh view, since the episode that this one echoes may have been read at the same time.
  return { output: await markEchoes(output, await graph.view(clocks), parts), usage };
}
