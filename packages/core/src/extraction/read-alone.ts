import type { Ontology } from "@erstwhile/ontology";
import type { ChatModel } from "../models/chat-model.ts";
import type { Usage } from "../models/usage.ts";
import { type Interpretation, interpret } from "./interpret.ts";
import { readText } from "./read-text.ts";

/** What a text would add to an empty group if it were said now. It needs no store. */
export async function readAlone(
  content: string,
  ontology: Ontology,
  model: ChatModel,
): Promise<Interpretation & { readonly usage: Usage }> {
  const episode = {
    source: "TEXT",
    content,
    referenceTime: Date.now(),
    referencePrecision: "INSTANT",
    referenceOffset: 0,
  } as const;
  const { output, usage } = await readText(episode, { ontology, model }, new AbortController().signal);
  return { ...interpret(output, episode, ontology), usage };
}
