import type { Ontology } from "@erstwhile/ontology";
import { Communities, type CommunitySettings } from "./communities/index.ts";
import { Forgetting } from "./forgetting/index.ts";
import { Graph } from "./graph/graph.ts";
import { GraphitiIds } from "./graphiti/ids.ts";
import { Identity } from "./identity/index.ts";
import { Resolution } from "./identity/match/index.ts";
import { Imports } from "./import/index.ts";
import type {
  AddEpisodeInput,
  AddFactsInput,
  AddFactsResult,
  Commit,
  EndFactInput,
  RetractFactInput,
} from "./ingest/inputs.ts";
import { addFacts } from "./ledger/add-facts.ts";
import { type EndFactResult, endFact } from "./ledger/end-fact.ts";
import { Ledger } from "./ledger/ledger.ts";
import { type RetractEpisodeInput, retractEpisode } from "./ledger/retract-episode.ts";
import { retractFact } from "./ledger/retract-fact.ts";
import { adoptOntology } from "./migration/index.ts";
import { ChatModel } from "./models/chat-model.ts";
import type { ModelOptions } from "./models/model-options.ts";
import type { Parts } from "./parts.ts";
import { Ingestion, type QueueSettings, type QueueStatus } from "./queue/index.ts";
import { Reviews } from "./review/index.ts";
import { Search, type SearchSettings, type SearchStatus } from "./search/index.ts";
import type { EpisodeRow } from "./store/rows.ts";
import type { Store } from "./store/store.ts";
import { Traversal } from "./traversal/index.ts";

export interface EngineOptions {
  /** It stays the caller's to close, after the engine. */
  readonly store: Store;
  readonly ontology: Ontology;
  /** The language model that reads episodes. With none, they wait as AWAITING_MODEL. */
  readonly model?: ModelOptions;
  readonly queue?: QueueSettings;
  readonly search?: SearchSettings;
  readonly communities?: CommunitySettings;
  /** Told of a failure in background work. By default it is printed. */
  readonly onError?: (error: unknown) => void;
  /** The clock, in UTC milliseconds. */
  readonly now?: () => number;
  /** A write folds a slot of up to this many statements whole, and only a window of a larger one. Results are the same. */
  readonly wholeUpTo?: number;
}

export interface Status extends QueueStatus, SearchStatus {}

interface Background {
  start(): Promise<void>;
  stop(): Promise<void>;
}

/** A knowledge graph on one store: writes go to its ledger, and `graph` reads what follows from them. */
export class Engine {
  readonly ontology: Ontology;
  readonly graph: Graph;
  readonly ingestion: Ingestion;
  readonly imports: Imports;
  readonly identity: Identity;
  readonly resolution: Resolution;
  readonly forgetting: Forgetting;
  readonly reviews: Reviews;
  readonly search: Search;
  readonly traversal: Traversal;
  readonly communities: Communities;
  readonly graphiti: GraphitiIds;
  readonly #parts: Parts;
  readonly #ledger: Ledger;
  readonly #background: readonly Background[];

  private constructor(options: EngineOptions) {
    const { store, ontology, now = Date.now, wholeUpTo = 16, onError = console.error } = options;
    this.ontology = ontology;
    this.graph = new Graph(store, ontology, now);
    this.#ledger = new Ledger({ store, ontology, now, wholeUpTo });
    const model = options.model && new ChatModel(options.model);
    const parts: Parts = { store, ontology, ledger: this.#ledger, graph: this.graph, model, now, onError };
    this.ingestion = new Ingestion(parts, options.queue);
    this.imports = new Imports(parts, (input) => this.ingestion.addEpisodes(input));
    this.identity = new Identity(parts);
    this.resolution = new Resolution(parts, (...asked) => this.search.similarEntities(...asked));
    this.forgetting = new Forgetting(parts);
    this.graphiti = new GraphitiIds(parts);
    this.#parts = parts;
    this.reviews = new Reviews(parts);
    this.traversal = new Traversal(parts);
    this.communities = new Communities(parts, options.communities);
    // Last, so that its index sees what the other followers add to a commit.
    this.search = new Search(parts, options.search);
    this.#background = [this.search, this.communities, this.resolution, this.ingestion];
  }

  static async open(options: EngineOptions): Promise<Engine> {
    const engine = new Engine(options);
    await adoptOntology(engine.#parts);
    for (const part of engine.#background) await part.start();
    return engine;
  }

  /** Typed facts: no model call, all or nothing, and visible on return. */
  addFacts(input: AddFactsInput): Promise<AddFactsResult> {
    return addFacts(input, this.#ledger);
  }

  /** Returns once the episode is on disk. Extraction follows in the background. */
  addEpisode(input: AddEpisodeInput): Promise<EpisodeRow> {
    return this.ingestion.addEpisode(input);
  }

  endFact(input: EndFactInput): Promise<EndFactResult> {
    return endFact(input, this.#ledger);
  }

  retractFact(input: RetractFactInput): Promise<Commit> {
    return retractFact(input, this.#ledger);
  }

  retractEpisode(input: RetractEpisodeInput): Promise<Commit> {
    return retractEpisode(input, this.#ledger);
  }

  async status(group: string): Promise<Status> {
    const [queue, search] = await Promise.all([this.ingestion.status(group), this.search.status(group)]);
    return { ...queue, ...search };
  }

  /** Stops background work. What is unfinished resumes at the next `open`. */
  async close(): Promise<void> {
    for (const part of this.#background.toReversed()) await part.stop();
  }
}
