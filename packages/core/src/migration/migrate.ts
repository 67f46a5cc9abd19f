import type { Renames } from "@erstwhile/ontology";
import { present } from "../collections.ts";
import { ErstwhileError, quoted } from "../errors.ts";
import { Rivalry } from "../fold/rivalry.ts";
import { Draft } from "../ledger/draft.ts";
import { noteChanges } from "../search/follower.ts";
import { latestCommit } from "../store/latest-commit.ts";
import type { CommitRow } from "../store/rows.ts";
import type { Store, Transaction } from "../store/store.ts";
import type { Progress } from "../store/tables/ontologies.ts";
import type { Batch } from "./batch.ts";
import { checkRenames, Plan } from "./plan.ts";
import { standingOf, type Target } from "./standing.ts";
import { STEPS } from "./steps.ts";

export interface MigrationOptions {
  /** A migration that is resumed keeps those that it began with. */
  readonly renames?: Renames;
  /** How many rows of a table one transaction goes through. */
  readonly batchSize?: number;
  readonly now?: () => number;
}

/** A window relies on the folds before it, which followed other rules. */
const WHOLE = 1_000_000_000;

/**
 * Begins or resumes a group's migration, and finishes it. Null if the group already has this ontology.
 *
 * Its first commit marks the group, which every process then refuses, and its last takes the mark off. Every version
 * that it makes has the time of the first, so that no `knownAt` shows part of it.
 */
export async function migrate(
  store: Store,
  group: string,
  target: Target,
  options: MigrationOptions,
): Promise<Progress | null> {
  let progress = await store.write(group, (transaction) => begin(transaction, group, target, options));
  while (progress && progress.step < STEPS.length) {
    const known = progress;
    progress = await store.write(group, (transaction) => advance(transaction, group, target, known, options));
  }
  return progress;
}

async function begin(
  transaction: Transaction,
  group: string,
  target: Target,
  { renames = {}, now = Date.now }: MigrationOptions,
): Promise<Progress | null> {
  const latest = await latestCommit(transaction, group);
  const standing = await standingOf(transaction);
  if (standing?.migration) {
    if (standing.migration.to === target.digest) return standing.migration;
    throw new ErstwhileError(
      "CONFLICT",
      `The group ${quoted(group)} is partway through a migration to another ontology. Finish that one first, with the ontology as it was then.`,
    );
  }
  if (!standing || standing.digest === target.digest) return null;
  checkRenames(await target.before(standing, transaction), target.ontology, renames);
  const at = Math.max(now(), latest + 1);
  const claims = { setAside: 0, restored: 0, altered: 0 };
  const migration = { to: target.digest, renames, at, batches: 0, step: 0, after: null, held: [], claims };
  await transaction.apply({ update: { standings: [{ ...standing, migration }] }, insert: { commits: [commitAt(at)] } });
  return migration;
}

async function advance(
  transaction: Transaction,
  group: string,
  target: Target,
  known: Progress,
  { batchSize = 500 }: MigrationOptions,
): Promise<Progress> {
  const standing = present(await standingOf(transaction));
  const progress = standing.migration;
  // Another process may be running the same migration, and may have finished it.
  if (progress?.at !== known.at) return { ...known, step: STEPS.length };

  const { ontology } = target;
  const draft = new Draft(transaction, progress.at);
  const batch: Batch = {
    ...{ group, draft, ontology, rivalry: new Rivalry(ontology), wholeUpTo: WHOLE },
    plan: new Plan(await target.before(standing, transaction), ontology, progress.renames),
    held: new Set(progress.held),
    claims: { ...progress.claims },
  };
  const after = await present(STEPS[progress.step])(batch, progress.after, batchSize);
  const [step, batches] = [progress.step + Number(after === null), progress.batches + 1];
  const next = { ...progress, step, batches, after, held: [...batch.held], claims: batch.claims };

  // Each batch has a millisecond of its own for search's notes, and the last commit comes after them all.
  const commit = commitAt(progress.at + batches);
  await noteChanges(draft, commit);
  if (step < STEPS.length) draft.update("standings", { ...standing, migration: next });
  else {
    target.record(standing, next.held, draft);
    draft.insert("commits", commit);
  }
  await draft.flush();
  return next;
}

function commitAt(recordedAt: number): CommitRow {
  return { recordedAt, kind: "MIGRATE", about: "" };
}
