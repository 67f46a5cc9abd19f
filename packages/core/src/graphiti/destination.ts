// The group that a migration writes to, with a ledger whose clock it sets.
import type { Ontology } from "@erstwhile/ontology";
import { groupBy } from "../collections.ts";
import { ErstwhileError, quoted } from "../errors.ts";
import { Graph } from "../graph/graph.ts";
import { Ledger } from "../ledger/ledger.ts";
import { adoptOntology } from "../migration/guard.ts";
import { Target } from "../migration/standing.ts";
import { followEpisodes } from "../queue/follow-episodes.ts";
import { noteChanges } from "../search/follower.ts";
import { latestCommit } from "../store/latest-commit.ts";
import type { Reader, Store, Transaction } from "../store/store.ts";
import type { GraphitiProgressRow as Progress } from "../store/tables/graphiti.ts";
import { BEGINNING } from "../time/moment.ts";
import type { Page } from "./page.ts";
import type { Plan } from "./plan.ts";
import { Replay } from "./replay.ts";
import { Findings, type GraphitiReport } from "./report.ts";

const MOVED = "Facts recorded at another time, as theirs was in the future or too many shared its millisecond";
const ELSEWHERE = "Migrate into another group with --group and --into, or into another store.";

export class Destination {
  readonly group: string;
  readonly ontology: Ontology;
  readonly graph: Graph;
  readonly #store: Store;

  constructor(group: string, { store, ontology }: { readonly store: Store; readonly ontology: Ontology }) {
    this.group = group;
    this.ontology = ontology;
    this.graph = new Graph(store, ontology, Date.now);
    this.#store = store;
  }

  /** Refuses a group that anything else has written to, since no commit can be put before an existing one. */
  async progress(reader: Reader = this.#store.read(this.group)): Promise<Progress | undefined> {
    const [latest, [[progress] = []]] = await Promise.all([
      latestCommit(reader, this.group),
      reader.find("graphitiProgress", [{ index: "key", where: { id: 0 } }]),
    ]);
    if (progress?.finished || latest === (progress?.latest ?? BEGINNING)) return progress;
    const has = progress ? "was written to before its migration had finished" : "has been written to already";
    throw this.#conflict(`${has}, and Graphiti's history cannot be put before that. ${ELSEWHERE}`);
  }

  async resume(source: string, report: GraphitiReport): Promise<Progress> {
    const ontology = new Target(this.ontology).digest;
    const progress = await this.progress();
    if (!progress) return { id: 0, source, ontology, done: 0, latest: BEGINNING, finished: false, report };
    if (progress.ontology !== ontology) {
      throw this.#conflict(`was migrated under another ontology. Give the same --ontology. Otherwise: ${ELSEWHERE}`);
    }
    if (progress.source === source) return progress;
    throw this.#conflict(`was migrated from other data, or Graphiti's has changed since. ${ELSEWHERE}`);
  }

  /** A commit for each millisecond, all in one transaction with the progress that they make. */
  write(page: Page, plan: Plan, before: Progress): Promise<Progress> {
    return this.#advance(before, async (transaction) => {
      const findings = new Findings(before.report.findings);
      let clock = 0;
      const ledger = await this.#ledgerIn(transaction, () => clock);
      for (const [at, steps] of groupBy(page.steps, (step) => step.at)) {
        // A commit in the future would hold back the clock of every later write.
        clock = Math.max(1, Math.min(at, Date.now()));
        await ledger.write(this.group, async (workshop) => {
          await new Replay(workshop, page, plan, findings).run(steps);
          for (const step of workshop.draft.recordedAt === at ? [] : steps) {
            if ("edge" in step) findings.changed(MOVED, step.edge.uuid);
          }
          return { result: null, commit: { kind: "FROM_GRAPHITI", about: "" } };
        });
      }
      const latest = await latestCommit(transaction, this.group);
      const report = { ...before.report, findings: findings.list() };
      return { ...before, done: before.done + page.steps.length, latest, report };
    });
  }

  /** A group that nothing went into stays as it was. */
  async finish(progress: Progress): Promise<Progress> {
    return progress.done === 0 ? progress : this.#advance(progress, async () => ({ ...progress, finished: true }));
  }

  #advance(before: Progress, work: (transaction: Transaction) => Promise<Progress>): Promise<Progress> {
    return this.#store.write(this.group, async (transaction) => {
      const stored = await this.progress(transaction);
      if ((stored?.done ?? 0) !== before.done) throw this.#conflict("is being migrated by another process.");
      const after = await work(transaction);
      await transaction.apply({ [stored ? "update" : "insert"]: { graphitiProgress: [after] } });
      return after;
    });
  }

  /** An engine's ledger would do, but its background work would run by the same false clock. */
  async #ledgerIn(transaction: Transaction, now: () => number): Promise<Ledger> {
    const { ontology } = this;
    const ledger = new Ledger({ store: { write: (_, work) => work(transaction) }, ontology, now, wholeUpTo: 16 });
    await adoptOntology({ ontology, ledger, graph: this.graph });
    ledger.follow({ committing: followEpisodes });
    ledger.follow({ committing: ({ draft }, commit) => noteChanges(draft, commit) });
    return ledger;
  }

  #conflict(problem: string): ErstwhileError {
    return new ErstwhileError("CONFLICT", `The group ${quoted(this.group)} ${problem}`);
  }
}
