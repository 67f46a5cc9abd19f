// The program that LocalModel starts. Its arguments are a model and the folder for downloads.
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";

/** With a query the texts are scored against it, and without one they are embedded. */
export interface Job {
  readonly id: number;
  readonly query?: string;
  readonly texts: readonly string[];
}

export interface Answer {
  readonly id: number;
  readonly outputs?: Float32Array[];
  readonly error?: string;
}

type Run = (text: string, query?: string) => Promise<Float32Array>;

const [name = "", cache = ""] = process.argv.slice(2);
let loading: Promise<Run> | undefined;

async function load(reranks: boolean): Promise<Run> {
  const { env, pipeline } = await import("@huggingface/transformers");
  env.cacheDir = cache;
  if (process.env.HF_ENDPOINT) env.remoteHost = process.env.HF_ENDPOINT;
  // Half of the cores are left for requests.
  const session_options = { intraOpNumThreads: Math.min(4, Math.ceil(availableParallelism() / 2)) };
  const options = { dtype: "q8", session_options } as const;
  if (!reranks) {
    const extract = await pipeline("feature-extraction", name, options);
    return async (text) => (await extract(text, { pooling: "mean", normalize: true })).data as Float32Array;
  }
  const { tokenizer, model } = await pipeline("text-classification", name, options);
  return async (text, query = "") => {
    const { logits } = await model(tokenizer(query, { text_pair: text, truncation: true }));
    return logits.sigmoid().data;
  };
}

/** One text at a time: a quantised model's output depends on the rest of its batch, and a query can go in between. */
async function answer({ id, query, texts }: Job): Promise<Answer> {
  try {
    loading ??= load(query !== undefined);
    const run = await loading;
    const outputs: Float32Array[] = [];
    for (const text of texts) {
      outputs.push(Float32Array.from(await run(text, query)));
      await setImmediate();
    }
    return { id, outputs };
  } catch (error) {
    return { id, error: error instanceof Error ? error.message : String(error) };
  }
}

process.on("message", async (job: Job) => process.send?.(await answer(job)));
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
// Ctrl-C reaches this process too, but it is the parent that decides when it ends.
process.on("SIGINT", () => {});
