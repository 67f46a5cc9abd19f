import type { Ontology } from "@erstwhile/ontology";
import { Rivalry } from "../fold/rivalry.ts";
import { checkText, LONGEST } from "../ingest/text.ts";
import type { Bench } from "../refold/load.ts";
import { latestCommit } from "../store/latest-commit.ts";
import type { CommitRow } from "../store/rows.ts";
import type { Reader, Store } from "../store/store.ts";
import { Draft } from "./draft.ts";

export interface LedgerOptions {
  readonly store: Pick<Store, "write">;
  readonly ontology: Ontology;
  /** The clock that commits are stamped by. */
  readonly now: () => number;
  /** The largest number of statements that a write folds whole. Past it, a write folds a window around the change. */
  readonly wholeUpTo: number;
}

export interface Workshop extends Bench {
  readonly group: string;
  readonly ontology: Ontology;
}

/** Keeps something of its own in step with the commits that this process makes. */
export interface Follower {
  /** Runs inside the transaction before the work, rehearsed or not, and refuses it by throwing. */
  opening?(group: string, latest: number, reader: Reader): Promise<void>;
  /** Runs inside the transaction, once the work is done. `draft.changes` says what it did, flushed or not. */
  committing?(workshop: Workshop, commit: CommitRow): Promise<void>;
  /** Runs once the commit is durable, and must not throw. */
  committed?(group: string, commit: CommitRow): void;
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
  readonly #followers: Follower[] = [];

  constructor(options: LedgerOptions) {
    this.ontology = options.ontology;
    this.#options = options;
    this.#rivalry = new Rivalry(options.ontology);
  }

  follow(follower: Follower): void {
    this.#followers.push(follower);
  }

  /** The `span` milliseconds that end with the commit are all later than the commit before it. */
  async write<Result>(
    group: string,
    work: (workshop: Workshop) => Promise<Outcome<Result>>,
    span = 1,
  ): Promise<Result> {
    const { result, commit } = await this.#transact(group, span, async (workshop) => {
      const { draft } = workshop;
      const outcome = await work(workshop);
      const commit = outcome.commit && { recordedAt: draft.recordedAt, ...outcome.commit };
      if (commit) {
        for (const follower of this.#followers) await follower.committing?.(workshop, commit);
        draft.insert("commits", commit);
      }
      await draft.flush();
      return { result: outcome.result, commit };
    });
    if (commit) for (const follower of this.#followers) follower.committed?.(group, commit);
    return result;
  }

  /** Does the work of a write and then abandons it, to tell what it would change. */
  async rehearse<Result>(group: string, work: (workshop: Workshop) => Promise<Result>): Promise<Result> {
    try {
      return await this.#transact(group, 1, async (workshop) => {
        throw new Abandoned(await work(workshop));
      });
    } catch (error) {
      if (error instanceof Abandoned) return error.result as Result;
      throw error;
    }
  }

  #transact<Result>(group: string, span: number, work: (workshop: Workshop) => Promise<Result>): Promise<Result> {
    const { store, ontology, now, wholeUpTo } = this.#options;
    return store.write(checkText(group, "group", LONGEST.group), async (transaction) => {
      const latest = await latestCommit(transaction, group);
      for (const follower of this.#followers) await follower.opening?.(group, latest, transaction);
      const draft = new Draft(transaction, Math.max(now(), latest + span));
      return work({ group, draft, ontology, rivalry: this.#rivalry, wholeUpTo });
    });
  }
}

class Abandoned extends Error {
  readonly result: unknown;

  constructor(result: unknown) {
    super("The rehearsal is over.");
    this.result = result;
  }
}
