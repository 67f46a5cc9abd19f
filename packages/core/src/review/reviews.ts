import { present } from "../collections.ts";
import { type FilteredDecisions, history } from "../graph/decisions.ts";
import type { Graph } from "../graph/graph.ts";
import type { ById, PageRequest } from "../graph/requests.ts";
import type { Claim, Decision, Page } from "../graph/results.ts";
import type { View } from "../graph/view.ts";
import { mergeEntities } from "../identity/manual.ts";
import type { EntityMention } from "../identity/reads.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { Parts } from "../parts.ts";
import type { DecisionRef, Signed, VerdictInput } from "./inputs.ts";
import { checkVerdicts, judge } from "./judge.ts";
import { beforeMerge, claimsOfOrigin, mentionsOfOrigin } from "./merge-sides.ts";
import { type Preview, previewOf } from "./preview.ts";
import { type CountsRequest, countsByRule, countsBySource, queue, type RuleCount, type SourceCount } from "./queue.ts";
import { ofEntity, ofFact } from "./related.ts";
import { reviewOf } from "./review-of.ts";
import { decisionsOfBatch, undo } from "./undo.ts";
import { decisionAsSeen, lastVersionOf } from "./versions.ts";

export interface Batch {
  /** Null when the request gave no new verdict, or was itself an undo. */
  readonly id: string | null;
  readonly recordedAt: number;
  /** As they stand afterwards. */
  readonly decisions: readonly Decision[];
}

interface Previewed {
  readonly group: string;
  /** The most changes to list. */
  readonly first?: number | null;
}

/** People's verdicts on decisions: giving them, undoing them, trying them out, and finding what needs one. */
export class Reviews {
  readonly #ledger: Ledger;
  readonly #graph: Graph;

  constructor({ ledger, graph }: Parts) {
    this.#ledger = ledger;
    this.#graph = graph;
  }

  async review(input: Signed & VerdictInput): Promise<Decision> {
    return present((await this.#judge(input, [input], false)).decisions[0]);
  }

  /** All or nothing, in one commit. `undoBatch` takes them back together. */
  reviewMany(input: Signed & { readonly verdicts: readonly VerdictInput[] }): Promise<Batch> {
    return this.#judge(input, input.verdicts, true);
  }

  /** Takes back the verdict on a decision or, if there is none, the decision itself. */
  async undo(input: Signed & DecisionRef): Promise<Decision> {
    const batch = await this.#undo(input, input.id, async (draft) => [await decisionAsSeen(input, draft)]);
    return present(batch.decisions[0]);
  }

  /** Leaves alone those of its decisions that have been judged again since. */
  undoBatch(input: Signed & { readonly batch: string }): Promise<Batch> {
    return this.#undo(input, input.batch, (draft) => decisionsOfBatch(input.batch, draft));
  }

  async preview({
    group,
    verdicts,
    first,
  }: Previewed & { readonly verdicts: readonly VerdictInput[] }): Promise<Preview> {
    checkVerdicts(verdicts);
    return this.#ledger.rehearse(
      group,
      previewOf((workshop) => judge(verdicts, {}, null, workshop), first),
    );
  }

  async previewUndo(input: Previewed & DecisionRef): Promise<Preview> {
    const rehearsal = previewOf(async (workshop) => {
      const { draft } = workshop;
      await undo([await decisionAsSeen(input, draft)], reviewOf("UNDO", {}, draft), workshop);
    }, input.first);
    return this.#ledger.rehearse(input.group, rehearsal);
  }

  async previewMerge({ group, ids, first }: Previewed & { readonly ids: readonly string[] }): Promise<Preview> {
    const rehearsal = previewOf(
      (workshop) => mergeEntities(ids, reviewOf("APPROVE", {}, workshop.draft), workshop),
      first,
    );
    return this.#ledger.rehearse(group, rehearsal);
  }

  /** What needs a person, the most pressing first. */
  queue(requests: readonly FilteredDecisions[]): Promise<Page<Decision>[]> {
    return this.#graph.each(requests, queue);
  }

  countsByRule(requests: readonly CountsRequest[]): Promise<RuleCount[][]> {
    return this.#graph.each(requests, countsByRule);
  }

  countsBySource(requests: readonly CountsRequest[]): Promise<SourceCount[][]> {
    return this.#graph.each(requests, countsBySource);
  }

  history(requests: readonly (ById & PageRequest)[]): Promise<Page<Decision>[]> {
    return this.#graph.each(requests, history);
  }

  ofFact(requests: readonly (ById & FilteredDecisions)[]): Promise<Page<Decision>[]> {
    return this.#graph.each(requests, ofFact);
  }

  ofEntity(requests: readonly (ById & FilteredDecisions)[]): Promise<Page<Decision>[]> {
    return this.#graph.each(requests, ofEntity);
  }

  /** Each id is a merge's. */
  beforeMerge(requests: readonly ById[]): Promise<View[]> {
    return this.#graph.each(requests, beforeMerge);
  }

  mentionsOfOrigins(requests: readonly (ById & PageRequest)[]): Promise<Page<EntityMention>[]> {
    return this.#graph.each(requests, mentionsOfOrigin);
  }

  claimsOfOrigins(requests: readonly (ById & PageRequest)[]): Promise<Claim[][]> {
    return this.#graph.each(requests, claimsOfOrigin);
  }

  async #judge(signed: Signed, verdicts: readonly VerdictInput[], batched: boolean): Promise<Batch> {
    checkVerdicts(verdicts);
    return this.#ledger.write<Batch>(signed.group, async (workshop) => {
      const { draft } = workshop;
      const id = batched ? draft.nextId() : null;
      const changed = await judge(verdicts, signed, id, workshop);
      const result = await outcomeOf(changed ? id : null, verdicts, draft);
      return changed ? { result, commit: { kind: "REVIEW", about: id ?? present(verdicts[0]).id } } : { result };
    });
  }

  #undo(signed: Signed, about: string, find: (draft: Draft) => Promise<Decision[]>): Promise<Batch> {
    return this.#ledger.write(signed.group, async (workshop) => {
      const { draft } = workshop;
      const review = reviewOf("UNDO", signed, draft);
      const found = await find(draft);
      await undo(found, review, workshop);
      return { result: await outcomeOf(null, found, draft), commit: { kind: "UNDO", about } };
    });
  }
}

async function outcomeOf(id: string | null, named: readonly DecisionRef[], draft: Draft): Promise<Batch> {
  await draft.flush();
  const rows = await Promise.all(named.map((one) => lastVersionOf(one.id, draft)));
  return { id, recordedAt: draft.recordedAt, decisions: rows.map(present) };
}
