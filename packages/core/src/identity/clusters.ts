import { storedTypeOf } from "@erstwhile/ontology";
import { append, present } from "../collections.ts";
import type { Workshop } from "../ledger/ledger.ts";
import type { DecisionRow, MentionRow } from "../store/rows.ts";
import { BEGINNING, FOREVER } from "../time/moment.ts";
import { handlesOf } from "./handles.ts";
import { joins, type Merge } from "./merge-decision.ts";
import { counting, type Origin } from "./origin.ts";
import { loadProfiles, type Profile } from "./profile.ts";

/**
 * Some entities, taken apart into their origins and the decisions about them, for a commit to rearrange in memory.
 * `regroup` then makes the graph follow.
 */
export class Clusters {
  /** The entities as the store has them, by the id of each of their origins. */
  readonly homes = new Map<string, Profile>();
  readonly origins = new Map<string, Origin>();
  /** The types that are to change, by origin. */
  readonly retyped = new Map<string, string>();
  /** Every stored version of each decision, the oldest first. */
  readonly versions = new Map<string, Merge[]>();
  /** The decisions as they are to be. A pending one is here even while other decisions answer it. */
  readonly decisions = new Map<string, Merge>();
  /** Mentions that are to have another origin or type. */
  readonly edits = new Map<string, { readonly stored: MentionRow; readonly edited: MentionRow }>();
  /** Origins that have lost something, with the commit since which automatic merges may have rested on it. */
  readonly doubts = new Map<string, number>();
  /** Origins whose entities are to be matched again. */
  readonly loosened = new Set<string>();
  readonly #workshop: Workshop;
  readonly #touching = new Map<string, string[]>();
  readonly #members = new Map<string, string[]>();

  private constructor(workshop: Workshop) {
    this.#workshop = workshop;
  }

  /** The entities that these ids name, merged or not. */
  static async load(ids: Iterable<string>, workshop: Workshop): Promise<Clusters> {
    const { draft } = workshop;
    const clusters = new Clusters(workshop);
    for (const profile of (await loadProfiles(ids, draft)).values()) {
      for (const origin of profile.origins) if (!clusters.homes.has(origin.id)) clusters.add(origin, profile);
    }
    const rows = await draft.findAll(
      "decisions",
      [...clusters.origins.keys()].flatMap((id) => [
        { index: "byLeft", where: { leftOrigin: id } },
        { index: "byRight", where: { rightOrigin: id } },
      ]),
    );
    const distinct = new Map(rows.map((row: DecisionRow) => [`${row.recordedFrom} ${row.id}`, row as Merge]));
    for (const row of [...distinct.values()].sort((a, b) => a.recordedFrom - b.recordedFrom))
      append(clusters.versions, row.id, row);
    for (const versions of clusters.versions.values()) {
      const last = present(versions.at(-1));
      if (last.recordedTo === FOREVER || last.status === "PENDING") clusters.set(last);
    }
    return clusters;
  }

  add(origin: Origin, home: Profile): void {
    this.homes.set(origin.id, home);
    this.origins.set(origin.id, origin);
    this.#members.set(origin.id, [origin.id]);
  }

  /** The origins that are now joined to this one, itself included. All of them give the same list. */
  of(origin: string): readonly string[] {
    return this.#members.get(origin) ?? [];
  }

  all(): (readonly string[])[] {
    return [...new Set(this.#members.values())];
  }

  together(a: string, b: string): boolean {
    return this.#members.has(a) && this.#members.get(a) === this.#members.get(b);
  }

  typeOf(origin: string): string {
    return this.retyped.get(origin) ?? present(this.homes.get(origin)).type;
  }

  /** What is now joined to this origin, as one entity with its id. */
  profileOf(id: string): Profile {
    return { id, type: this.typeOf(id), origins: this.of(id).map((each) => present(this.origins.get(each))) };
  }

  /** The decisions that have an end on each side. */
  between(a: string, b: string): Merge[] {
    const [near, far] = this.of(a).length <= this.of(b).length ? [a, b] : [b, a];
    return this.of(near).flatMap((origin) =>
      (this.#touching.get(origin) ?? [])
        .flatMap((id) => this.decisions.get(id) ?? [])
        .filter(({ leftOrigin, rightOrigin }) => this.together(leftOrigin === origin ? rightOrigin : leftOrigin, far)),
    );
  }

  /** Adds or replaces a decision. One that joins takes effect at once, and one that stops joining at the replay. */
  set(decision: Merge): void {
    const { id, leftOrigin, rightOrigin } = decision;
    const before = this.decisions.get(id);
    this.decisions.set(id, decision);
    if (!before) for (const origin of [leftOrigin, rightOrigin]) append(this.#touching, origin, id);
    if (joins(decision)) this.unite(leftOrigin, rightOrigin);
    else if (before && joins(before)) this.#cut(before);
  }

  /** Drops an automatic merge that no longer follows. */
  withdraw(decision: Merge): void {
    this.decisions.delete(decision.id);
    this.#cut(decision);
  }

  unite(a: string, b: string): void {
    const sides = [present(this.#members.get(a)), present(this.#members.get(b))];
    const [small, large] = sides.sort((x, y) => x.length - y.length) as [string[], string[]];
    if (small === large) return;
    for (const origin of small) {
      large.push(origin);
      this.#members.set(origin, large);
    }
  }

  scatter(): void {
    for (const id of this.origins.keys()) this.#members.set(id, [id]);
  }

  /** Takes a mention out of its origin's counts. */
  forget(mention: MentionRow): void {
    const before = present(this.origins.get(mention.origin));
    const after = this.#count(mention, -1);
    const sizeOf = ({ spellings, keys, values, neighbours }: Origin): number =>
      values.reduce((sum, [, some]) => sum + some.length, spellings.length + keys.length + neighbours.length);
    if (sizeOf(after) < sizeOf(before) && this.of(mention.origin).length > 1) this.#doubt(mention.origin, BEGINNING);
  }

  edit(stored: MentionRow, change: Partial<Pick<MentionRow, "origin" | "type">>): void {
    const edited = { ...stored, ...change };
    this.#count(stored, -1);
    this.#count(edited, 1);
    this.edits.set(stored.id, { stored, edited });
  }

  #count(mention: MentionRow, by: 1 | -1): Origin {
    const handles = handlesOf(mention, storedTypeOf(this.#workshop.ontology, mention.type));
    const origin = counting(present(this.origins.get(mention.origin)), mention, handles, by);
    this.origins.set(origin.id, origin);
    return origin;
  }

  #cut({ id, leftOrigin, rightOrigin }: Merge): void {
    const versions = this.versions.get(id) ?? [];
    const joinedAt = versions[versions.findLastIndex((version) => !joins(version)) + 1]?.recordedFrom ?? FOREVER;
    for (const origin of [leftOrigin, rightOrigin]) {
      this.#doubt(origin, joinedAt);
      this.loosened.add(origin);
    }
  }

  #doubt(origin: string, since: number): void {
    this.doubts.set(origin, Math.min(since, this.doubts.get(origin) ?? since));
  }
}
