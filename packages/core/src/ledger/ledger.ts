import type { Ontology } from "@erstwhile/ontology";
import { Rivalry } from "../fold/rivalry.ts";
import { checkText, LONGEST } from "../ingest/text.ts";
import type { CommitRow } from "../store/rows.ts";
import type { Store } from "../store/store.ts";
import { BEGINNING } from "../time/moment.ts";
import { Draft } from "./draft.ts";
import type { Workshop } from "./record.ts";

export interface LedgerOptions {
  readonly store: Store;
  readonly ontology: Ontology;
  /** The clock that commits are stamped by. */
  readonly now: () => number;
  /** The largest number of statements that a write folds whole. Past it, a write folds a window around the change. */
  readonly wholeUpTo: number;
}

/** What a piece of work returns, and what it committed, if anything. */
export interface Outcome<Result> {
  readonly result: Result;
  readonly commit?: Omit<CommitRow, "recordedAt">;
}

/** Runs the writes of each group one after another, each all or nothing, and each at a strictly later time. */
export class Ledger {
  readonly ontology: Ontology;
  readonly #options: LedgerOptions;
  readonly #rivalry: Rivalry;

  constructor(options: LedgerOptions) {
    this.ontology = options.ontology;
    this.#options = options;
    this.#rivalry = new Rivalry(options.ontology);
  }

  async write<Result>(group: string, work: (workshop: Workshop) => Promise<Outcome<Result>>): Promise<Result> {
    const { store, ontology, now, wholeUpTo } = this.#options;
    return store.write(checkText(group, "group", LONGEST.group), async (transaction) => {
      const [commits] = await transaction.find("commits", [
        { index: "key", where: {}, order: { by: ["recordedAt"], descending: true }, limit: 1 },
      ]);
      const draft = new Draft(transaction, Math.max(now(), (commits?.[0]?.recordedAt ?? BEGINNING) + 1));
      const { result, commit } = await work({ draft, ontology, rivalry: this.#rivalry, wholeUpTo });
      if (commit) draft.insert("commits", { recordedAt: draft.recordedAt, ...commit });
      await draft.flush();
      return result;
    });
  }
}
