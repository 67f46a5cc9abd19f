import type { Ontology } from "@erstwhile/ontology";
import type { Graph } from "./graph/graph.ts";
import type { Ledger } from "./ledger/ledger.ts";
import type { ChatModel } from "./models/chat-model.ts";
import type { Store } from "./store/store.ts";

/** What each of the engine's features works with. */
export interface Parts {
  readonly store: Store;
  readonly ontology: Ontology;
  readonly ledger: Ledger;
  readonly graph: Graph;
  readonly model: ChatModel | undefined;
  /** The clock, in UTC milliseconds. */
  readonly now: () => number;
  /** Told of a failure in background work, which has no caller to throw to. */
  readonly onError: (error: unknown) => void;
}
