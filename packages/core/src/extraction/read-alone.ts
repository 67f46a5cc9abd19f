import type { Ontology } from "@erstwhile/ontology";
import { Graph } from "../graph/graph.ts";
import type { ChatModel } from "../models/chat-model.ts";
import type { Usage } from "../models/usage.ts";
import { openSqliteStore } from "../store/sqlite/sqlite-store.ts";
import { extract } from "./extract.ts";
import { type Interpretation, interpret } from "./interpret.ts";

/** What a text would add to an empty group if it were said now. Nothing is kept. */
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
  const store = await openSqliteStore(":memory:");
  try {
    const parts = { store, ontology, model, graph: new Graph(store, ontology) };
    const { output, usage } = await extract(
      { group: "trial", episode, previous: [] },
      parts,
      new AbortController().signal,
    );
    return { ...interpret(output, episode, ontology), usage };
  } finally {
    await store.close();
  }
}
