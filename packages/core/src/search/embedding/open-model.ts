import { LocalModel } from "./local-model.ts";
import type { ModelSettings, SearchModel } from "./model.ts";
import { RemoteModel } from "./remote-model.ts";

const DEFAULT_MODELS = {
  embedder: { local: "Xenova/all-MiniLM-L6-v2", openai: "text-embedding-3-small" },
  reranker: { local: "Xenova/ms-marco-MiniLM-L-6-v2", openai: "rerank" },
} as const;
const TRIAL_MS = 300_000;

/** Nothing is started, fetched or called until the model is first used. */
export function openModel(settings: ModelSettings, job: keyof typeof DEFAULT_MODELS): SearchModel {
  const name = settings.model ?? DEFAULT_MODELS[job][settings.provider];
  return settings.provider === "local" ? new LocalModel(settings, name) : new RemoteModel(settings, name);
}

/** Embeds one text, downloading the model if need be. Gives a line about it, or an error that says what is wrong. */
export async function tryEmbedder({ embedder }: { readonly embedder?: ModelSettings }): Promise<string> {
  if (!embedder) return "none: search goes by keyword alone";
  const model = openModel(embedder, "embedder");
  const signal = AbortSignal.timeout(TRIAL_MS);
  signal.addEventListener("abort", () => model.close());
  try {
    const [vector] = await model.embed(["Is this thing on?"], signal);
    return `${model.id}, ${vector?.length} dimensions`;
  } finally {
    model.close();
  }
}
