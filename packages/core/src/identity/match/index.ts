import { ErstwhileError } from "../../errors.ts";
import type { Commit } from "../../ingest/inputs.ts";
import { checkText, LONGEST } from "../../ingest/text.ts";
import { ModelError } from "../../models/model-error.ts";
import type { Parts } from "../../parts.ts";
import { batchingReader } from "../../store/batching-reader.ts";
import { advise } from "./advice.ts";
import { compareEntities, type EntityComparison } from "./compare.ts";
import { resolveGroup, type Similar } from "./resolve-group.ts";

export type { ComparisonOutcome, EntityComparison } from "./compare.ts";

export interface ResolveEntitiesInput {
  readonly group: string;
  /** What the language model does about the most pressing open questions. By default it is not asked. */
  readonly advice?: "ADVISE" | "MERGE" | null;
}

export interface CompareEntitiesInput {
  readonly group: string;
  readonly left: string;
  readonly right: string;
}

/** Matching on request. What a write does by itself is in `matches.ts`. */
export class Resolution {
  readonly #parts: Parts;
  readonly #similar: Similar;
  readonly #stopping = new AbortController();
  /** Runs take turns, since each holds a whole group in memory. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(parts: Parts, similar: Similar) {
    this.#parts = parts;
    this.#similar = similar;
  }

  async start(): Promise<void> {}

  async stop(): Promise<void> {
    this.#stopping.abort(new ErstwhileError("UNAVAILABLE", "The server is stopping. The merges made so far are kept."));
    await this.#queue;
  }

  /** Returns the group's latest commit, which is an older one if nothing needed to change. */
  async resolveEntities({ group, advice }: ResolveEntitiesInput): Promise<Commit> {
    checkText(group, "group", LONGEST.group);
    const parts = this.#parts;
    const { model } = parts;
    if (advice && !model)
      throw new ErstwhileError("UNAVAILABLE", "Advice needs a language model, and none is configured.");
    const { signal } = this.#stopping;
    const run = this.#queue.then(async () => {
      signal.throwIfAborted();
      await resolveGroup(group, parts, this.#similar, signal);
      if (advice && model) await advise({ group, model, merge: advice === "MERGE", signal }, parts).catch(explain);
      return { recordedAt: Math.max(0, (await parts.graph.view({ group })).knownAt) };
    });
    this.#queue = run.catch(() => undefined);
    return run;
  }

  /** Why two entities are or are not one, at present. */
  compareEntities({ group, left, right }: CompareEntitiesInput): Promise<EntityComparison> {
    return compareEntities(left, right, batchingReader(this.#parts.store.read(group)), this.#parts.ontology);
  }
}

function explain(error: unknown): never {
  if (!(error instanceof ModelError)) throw error;
  throw new ErstwhileError("UNAVAILABLE", `The entities were resolved, but no advice came. ${error.message}`, {
    cause: error,
  });
}
