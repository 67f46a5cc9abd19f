import type { Ontology } from "@erstwhile/ontology";
import { Extractor } from "./extraction/extractor.ts";
import { Graph } from "./graph/graph.ts";
import type { GroupStatus } from "./graph/results.ts";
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
import { retractFact } from "./ledger/retract-fact.ts";
import type { ModelOptions } from "./models/chat-model.ts";
import type { EpisodeRow } from "./store/rows.ts";
import type { Store } from "./store/store.ts";

export interface EngineOptions {
  /** It stays the caller's to close, after the engine. */
  readonly store: Store;
  readonly ontology: Ontology;
  /** The language model that reads episodes. With none, they wait as AWAITING_MODEL. */
  readonly model?: ModelOptions;
  /** The clock, in UTC milliseconds. */
  readonly now?: () => number;
  /** A write folds a slot of up to this many statements whole, and only a window of a larger one. Results are the same. */
  readonly wholeUpTo?: number;
}

export interface Status extends GroupStatus {
  /** What to do about episodes that are waiting for a model. */
  readonly notice: string | null;
}

const NO_MODEL =
  "No language model is configured, so these episodes wait. Set OPENAI_API_KEY, or OPENAI_BASE_URL and ERSTWHILE_MODEL for a local server, and restart.";

/** A knowledge graph on one store: writes go to its ledger, and `graph` reads what follows from them. */
export class Engine {
  readonly ontology: Ontology;
  readonly graph: Graph;
  readonly #ledger: Ledger;
  readonly #extractor: Extractor;

  private constructor({ store, ontology, model, now = Date.now, wholeUpTo = 16 }: EngineOptions) {
    this.ontology = ontology;
    this.graph = new Graph(store, ontology, now);
    this.#ledger = new Ledger({ store, ontology, now, wholeUpTo });
    this.#extractor = new Extractor(this.#ledger, store, model);
  }

  static async open(options: EngineOptions): Promise<Engine> {
    const engine = new Engine(options);
    await engine.#extractor.resume();
    return engine;
  }

  /** Typed facts: no model call, all or nothing, and visible on return. */
  addFacts(input: AddFactsInput): Promise<AddFactsResult> {
    return addFacts(input, this.#ledger);
  }

  /** Returns once the episode is on disk. Extraction follows in the background. */
  addEpisode(input: AddEpisodeInput): Promise<EpisodeRow> {
    return this.#extractor.add(input);
  }

  endFact(input: EndFactInput): Promise<EndFactResult> {
    return endFact(input, this.#ledger);
  }

  retractFact(input: RetractFactInput): Promise<Commit> {
    return retractFact(input, this.#ledger);
  }

  async status(group: string): Promise<Status> {
    const counts = await this.graph.status(group);
    return { ...counts, notice: counts.episodesAwaitingModel > 0 && !this.#extractor.hasModel ? NO_MODEL : null };
  }

  /** Stops background work. What is unfinished resumes at the next `open`. */
  close(): Promise<void> {
    return this.#extractor.stop();
  }
}
