import type { ById, PageRequest } from "../graph/requests.ts";
import type { Page } from "../graph/results.ts";
import type { Commit } from "../ingest/inputs.ts";
import type { Parts } from "../parts.ts";
import { reviewOf, type Signature } from "../review/review-of.ts";
import { mergeEntities } from "./manual.ts";
import * as reads from "./reads.ts";
import { type RenameInput, renameEntity } from "./rename.ts";
import { retypeEntity } from "./retype.ts";
import { type Split, splitEntity } from "./split.ts";

export type { EntityMention } from "./reads.ts";

interface InGroup {
  readonly group: string;
}

export interface MergeEntitiesInput extends InGroup, Signature {
  readonly ids: readonly string[];
  /** Entities that are not the same as these, and are never to be merged with them. */
  readonly apart?: readonly string[] | null;
}

export interface SplitEntityInput extends InGroup, Signature {
  readonly mentions: readonly string[];
}

export interface RenameEntityInput extends InGroup, RenameInput {}

export interface RetypeEntityInput extends InGroup {
  readonly id: string;
  readonly type: string;
}

export interface SplitResult extends Commit, Split {}

/** What people do to entities by hand, and what an entity is made of. */
export class Identity {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  merge(input: MergeEntitiesInput): Promise<Commit & { readonly decision: string }> {
    return this.#parts.ledger.write(input.group, async (workshop) => {
      const { draft } = workshop;
      const decision = await mergeEntities(input.ids, reviewOf("APPROVE", input, draft), workshop, input.apart ?? []);
      return { result: { decision, recordedAt: draft.recordedAt }, commit: { kind: "MERGE", about: decision } };
    });
  }

  split(input: SplitEntityInput): Promise<SplitResult> {
    return this.#parts.ledger.write(input.group, async (workshop) => {
      const { draft } = workshop;
      const split = await splitEntity(input.mentions, reviewOf("REJECT", input, draft), workshop);
      return { result: { ...split, recordedAt: draft.recordedAt }, commit: { kind: "MERGE", about: split.decision } };
    });
  }

  rename(input: RenameEntityInput): Promise<Commit & { readonly episode: string }> {
    return this.#parts.ledger.write(input.group, async (workshop) => {
      const { id, recordedAt } = await renameEntity(input, workshop);
      return { result: { episode: id, recordedAt }, commit: { kind: "EDIT_ENTITY", about: input.id } };
    });
  }

  retype({ group, id, type }: RetypeEntityInput): Promise<Commit> {
    return this.#parts.ledger.write(group, async (workshop) => {
      await retypeEntity(id, type, workshop);
      return { result: { recordedAt: workshop.draft.recordedAt }, commit: { kind: "EDIT_ENTITY", about: id } };
    });
  }

  /** The latest stated first. */
  mentionsOfEntities(requests: readonly (ById & PageRequest)[]): Promise<Page<reads.EntityMention>[]> {
    return this.#parts.graph.each(requests, reads.mentionsOfEntity);
  }

  mentionsOfEpisodes(requests: readonly (ById & PageRequest)[]): Promise<Page<reads.EntityMention>[]> {
    return this.#parts.graph.each(requests, reads.mentionsOfEpisode);
  }

  /** The other ids that resolve to an entity. */
  mergedFrom(requests: readonly ById[]): Promise<string[][]> {
    return this.#parts.graph.each(requests, reads.mergedFrom);
  }

  keys(requests: readonly ById[]): Promise<string[][]> {
    return this.#parts.graph.each(requests, reads.keys);
  }
}
