import type { SearchModelSettings, SearchSettings } from "@erstwhile/core";
import { badInput } from "@erstwhile/core/errors";
import { InvalidArgumentError, Option } from "commander";

export interface SearchFlags {
  readonly embedder?: "local" | "openai" | "none";
  readonly embedderModel?: string;
  readonly embedderUrl?: string;
  readonly embedderDimensions?: number;
  readonly embedderCache?: string;
  readonly reranker?: string;
  readonly rerankerModel?: string;
  readonly searchMemory?: number;
}

export function searchOptions(): Option[] {
  return [
    new Option(
      "--embedder <embedder>",
      "the source of embeddings: a model that is downloaded on first use, an OpenAI-compatible API, or none",
    )
      .choices(["local", "openai", "none"])
      .default("local")
      .env("ERSTWHILE_EMBEDDER"),
    new Option("--embedder-model <name>", "the embedding model; a change embeds everything again").env(
      "ERSTWHILE_EMBEDDER_MODEL",
    ),
    new Option("--embedder-url <url>", "the base URL for --embedder openai (default: OPENAI_BASE_URL)").env(
      "ERSTWHILE_EMBEDDER_URL",
    ),
    new Option("--embedder-dimensions <number>", "the length of vector to ask of --embedder openai").argParser(
      parseCount,
    ),
    new Option("--embedder-cache <dir>", "where local models are kept (default: ~/.cache/erstwhile)").env(
      "ERSTWHILE_EMBEDDER_CACHE",
    ),
    new Option("--reranker <local|url>", "the cross-encoder: a local model, or the base URL of a /rerank API").env(
      "ERSTWHILE_RERANKER",
    ),
    new Option("--reranker-model <name>", "the cross-encoder's model").env("ERSTWHILE_RERANKER_MODEL"),
    new Option("--search-memory <MiB>", "about how much memory search indexes may take (default: 768)").argParser(
      parseCount,
    ),
  ];
}

export function searchSettingsOf(flags: SearchFlags, environment: NodeJS.ProcessEnv): SearchSettings {
  return {
    embedder: embedderOf(flags, environment),
    reranker: rerankerOf(flags, environment),
    memory: flags.searchMemory && flags.searchMemory * 2 ** 20,
  };
}

function embedderOf(flags: SearchFlags, environment: NodeJS.ProcessEnv): SearchModelSettings | undefined {
  const { embedder, embedderModel: model, embedderUrl, embedderDimensions: dimensions, embedderCache: cache } = flags;
  if (embedder === "local" && (embedderUrl || dimensions)) {
    throw badInput("--embedder-url and --embedder-dimensions need --embedder openai.");
  }
  if (embedder !== "openai") return embedder === "local" ? { provider: "local", model, cache } : undefined;
  // The language model's key goes only to the language model's server.
  const { OPENAI_API_KEY, OPENAI_BASE_URL } = embedderUrl ? ({} as NodeJS.ProcessEnv) : environment;
  const apiKey = environment.ERSTWHILE_EMBEDDER_KEY || OPENAI_API_KEY || undefined;
  const baseUrl = embedderUrl || OPENAI_BASE_URL || undefined;
  if (apiKey || baseUrl) return { provider: "openai", model, dimensions, apiKey, baseUrl };
  throw badInput("--embedder openai needs OPENAI_API_KEY, OPENAI_BASE_URL or --embedder-url.");
}

function rerankerOf(flags: SearchFlags, environment: NodeJS.ProcessEnv): SearchModelSettings | undefined {
  const { reranker, rerankerModel: model, embedderCache: cache } = flags;
  if (!reranker) return undefined;
  if (reranker === "local") return { provider: "local", model, cache };
  if (!model) throw badInput("--reranker takes `local`, or a URL together with --reranker-model.");
  return { provider: "openai", model, baseUrl: reranker, apiKey: environment.ERSTWHILE_RERANKER_KEY || undefined };
}

function parseCount(text: string): number {
  if (/^[1-9]\d{0,6}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number above 0.");
}
