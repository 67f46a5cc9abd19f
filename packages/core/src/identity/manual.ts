import { present } from "../collections.ts";
import { badInput, ErstwhileError, quoted } from "../errors.ts";
import type { Workshop } from "../ledger/ledger.ts";
import type { Review } from "../store/rows.ts";
import { Clusters } from "./clusters.ts";
import { type Merge, newMerge } from "./merge-decision.ts";
import { spellingsOf } from "./names.ts";
import { regroup } from "./regroup.ts";

const MOST_ENTITIES = 500;

export function noSuchEntity(id: string): ErstwhileError {
  return new ErstwhileError("NOT_FOUND", `This group has no entity with the id ${quoted(id)}.`);
}

/** The decisions that a person makes in one step. They share the id of the first as their batch, and are undone as one. */
export class Act {
  readonly #clusters: Clusters;
  readonly #review: Review;
  readonly #workshop: Workshop;
  #id: string | undefined;

  constructor(clusters: Clusters, review: Review, workshop: Workshop) {
    this.#clusters = clusters;
    this.#review = review;
    this.#workshop = workshop;
  }

  get id(): string {
    return present(this.#id);
  }

  decide(left: string, right: string, status: "APPLIED" | "REJECTED", rule: Merge["rule"] = "MANUAL"): void {
    const decision = newMerge(left, right, { status, rule, review: this.#review }, this.#workshop.draft);
    this.#id ??= decision.id;
    this.#clusters.set({ ...decision, batch: this.#id });
  }

  reject(link: Merge): void {
    this.#clusters.set({ ...link, status: "REJECTED", review: this.#review, batch: this.id });
  }

  join([first, ...others]: readonly string[]): void {
    for (const other of others)
      if (!this.#clusters.together(present(first), other)) this.decide(present(first), other, "APPLIED");
  }
}

/** Makes `ids` one entity, and records that those in `apart` are not it. Returns the id of the decision. */
export async function mergeEntities(
  ids: readonly string[],
  review: Review,
  workshop: Workshop,
  apart: readonly string[] = [],
): Promise<string> {
  const all = [...ids, ...apart];
  if (all.length > MOST_ENTITIES)
    throw new ErstwhileError("LIMIT_EXCEEDED", `One merge takes at most ${MOST_ENTITIES} entities, not ${all.length}.`);
  const clusters = await Clusters.load(all, workshop);
  for (const id of all) if (!clusters.origins.has(id)) throw noSuchEntity(id);
  const [first] = ids;
  if (first === undefined || new Set(all).size < 2) throw badInput("Give the ids of at least two different entities.");
  if (apart.length === 0 && ids.every((id) => clusters.together(first, id)))
    throw new ErstwhileError("CONFLICT", "These are one entity already.");
  const stranger = ids.find((id) => clusters.typeOf(id) !== clusters.typeOf(first));
  if (stranger !== undefined) {
    const [a, b] = [first, stranger].map(
      (id) => `${quoted(spellingsOf(clusters.profileOf(id))[0] ?? id)} is of type ${clusters.typeOf(id)}`,
    );
    throw badInput(`${a} and ${b}. Retype one of them first.`);
  }

  const act = new Act(clusters, review, workshop);
  act.join(ids);
  for (const other of new Set(apart)) {
    if (clusters.together(first, other))
      throw badInput(`${quoted(other)} is part of the entity that it is to be kept apart from. Split it off instead.`);
    act.decide(first, other, "REJECTED");
  }
  await regroup(clusters, workshop);
  return act.id;
}
