import { setMaxListeners } from "node:events";
import { present } from "../collections.ts";
import { badInput, ErstwhileError } from "../errors.ts";
import type { View } from "../graph/view.ts";
import type { Parts } from "../parts.ts";
import { latestCommit } from "../store/latest-commit.ts";
import { type ContextRequest, contextOf, type SearchContext } from "./context.ts";
import { Backlog } from "./embedding/backlog.ts";
import { Embedder, type EmbedderStatus, NO_EMBEDDER } from "./embedding/embedder.ts";
import type { ModelSettings, SearchModel } from "./embedding/model.ts";
import { openModel } from "./embedding/open-model.ts";
import { unit } from "./embedding/vector.ts";
import { noteChanges } from "./follower.ts";
import { KINDS } from "./kinds/index.ts";
import { Library } from "./library.ts";
import { type Plan, planOf } from "./plan.ts";
import type { SearchRequest } from "./requests.ts";
import { SearchResults } from "./results.ts";
import { type SimilarEntity, similarEntities } from "./similar-entities.ts";

export interface SearchSettings {
  /** With none, search goes by keyword alone. */
  readonly embedder?: ModelSettings;
  /** The cross-encoder. With none, that ranker is refused. */
  readonly reranker?: ModelSettings;
  /** About how many bytes the indexes may take before the least used are dropped. 768 MiB by default. */
  readonly memory?: number;
}

export interface SearchStatus {
  /** Texts that have no vector yet. 0 with no embedder. */
  readonly pendingEmbeddings: number;
  readonly embedder: EmbedderStatus;
}

/** Search by keyword, vector and graph, and the background work that it needs. */
export class Search {
  readonly #parts: Parts;
  readonly #stopping = new AbortController();
  readonly #library: Library;
  readonly #embedder: Embedder | undefined;
  readonly #reranker: SearchModel | undefined;
  readonly #backlog: Backlog | undefined;

  constructor(parts: Parts, { embedder, reranker, memory = 768 * 2 ** 20 }: SearchSettings = {}) {
    const { signal } = this.#stopping;
    setMaxListeners(0, signal);
    this.#parts = parts;
    this.#embedder = embedder && new Embedder(openModel(embedder, "embedder"), signal);
    this.#reranker = reranker && openModel(reranker, "reranker");
    this.#library = new Library(parts, this.#embedder?.model.id, memory, signal);
    this.#backlog = this.#embedder && new Backlog(parts, this.#library, this.#embedder, signal);
    parts.ledger.follow({
      committing: ({ draft }, commit) => noteChanges(draft, commit),
      committed: (group, { kind }) => {
        this.#backlog?.wake(group);
        if (kind === "ERASE") this.#forget(group).catch((error) => signal.aborted || parts.onError(error));
      },
    });
  }

  async start(): Promise<void> {
    if (this.#backlog) for (const group of await this.#parts.store.groups()) this.#backlog.wake(group);
  }

  async stop(): Promise<void> {
    this.#stopping.abort(new ErstwhileError("UNAVAILABLE", "The server is stopping."));
    this.#embedder?.model.close();
    this.#reranker?.close();
    await this.#backlog?.settled();
    await this.#library.settled();
  }

  async status(group: string): Promise<SearchStatus> {
    const pendingEmbeddings = (await this.#backlog?.pending(group)) ?? 0;
    return { pendingEmbeddings, embedder: this.#embedder?.status ?? NO_EMBEDDER };
  }

  /** Checks the request at once, and searches when a list is asked for. */
  search(request: SearchRequest): SearchResults {
    const plan = planOf(request);
    const reranker = this.#reranker;
    if (plan.ranker === "CROSS_ENCODER" && !reranker) {
      throw badInput("The ranker CROSS_ENCODER needs a model. Start the server with --reranker.");
    }
    if (!this.#embedder && (request.vector || !plan.methods.has("KEYWORD"))) {
      throw badInput(
        "Nothing has a vector, since there is no embedder. Start the server with --embedder local or openai.",
      );
    }
    // Another process, such as an import, may have written texts that it did not embed.
    for (const { group } of request.views) this.#backlog?.wake(group);
    let vector: Promise<Float32Array | undefined> | undefined;
    return new SearchResults({
      library: this.#library,
      plan,
      vector: () => (vector ??= this.#vectorOf(plan)),
      rerank: (texts) => present(reranker).rerank(request.query, texts, this.#stopping.signal),
    });
  }

  /** The facts, entities and excerpts that bear on a question, within a budget of tokens. */
  context(request: ContextRequest): Promise<SearchContext> {
    return contextOf(this.#library, (each) => this.search(each), request);
  }

  /** For each entity, the others that are nearest by embedding. None with no embedder, or before it has a vector. */
  async similarEntities(view: View, ids: readonly string[], first = 10): Promise<SimilarEntity[][]> {
    return this.#embedder ? similarEntities(this.#library, view, ids, first) : ids.map(() => []);
  }

  async #vectorOf({ request, methods }: Plan): Promise<Float32Array | undefined> {
    if (!methods.has("VECTOR")) return undefined;
    if (request.vector) return unit(request.vector);
    if (request.query.trim() === "") return undefined;
    const vector = await this.#embedder?.embedQuery(request.query);
    if (vector || methods.has("KEYWORD")) return vector && unit(vector);
    throw new ErstwhileError(
      "UNAVAILABLE",
      `The query could not be embedded. ${this.#embedder?.status.notice ?? ""}`.trim(),
    );
  }

  /** Erased words leave this process's memory at once, and another's at its next search of the group. */
  async #forget(group: string): Promise<void> {
    const held = KINDS.filter((kind) => this.#library.has(group, kind));
    if (held.length === 0) return;
    const latest = await latestCommit(this.#parts.store.read(group), group);
    await Promise.all(held.map((kind) => this.#library.open(group, kind, latest)));
  }
}
