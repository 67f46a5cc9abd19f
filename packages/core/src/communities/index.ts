import { LRUCache } from "lru-cache";
import { badInput } from "../errors.ts";
import type { ById, PageRequest } from "../graph/requests.ts";
import type { Entity, Page } from "../graph/results.ts";
import type { View } from "../graph/view.ts";
import { checkText, LONGEST } from "../ingest/text.ts";
import type { Workshop } from "../ledger/ledger.ts";
import type { Parts } from "../parts.ts";
import type { FactRow } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";
import { build } from "./build.ts";
import { forget } from "./forget.ts";
import { join } from "./join.ts";
import type { Community, CommunityBuild, OfCommunity } from "./read.ts";
import * as read from "./read.ts";

export type { Community, CommunityBuild };

export interface CommunitySettings {
  /** The same facts and seed give the same communities. */
  readonly seed?: number;
}

export interface BuildCommunitiesInput {
  readonly group: string;
  /** The moment whose valid facts are divided. By default, now. */
  readonly asOf?: number | null;
  /** 1 by default. A higher one gives more and smaller communities. */
  readonly resolution?: number | null;
}

const MAX_RESOLUTION = 100;
/** How long a first build by another process can go unnoticed by this one's writes. */
const UNBUILT_FOR_MS = 5000;

/** Sets of entities that have more facts with each other than with the rest. Reads take many requests, like `Graph`'s. */
export class Communities {
  readonly #parts: Parts;
  readonly #seed: number;
  readonly #stopping = new AbortController();
  /** The end of each group's line of builds. */
  readonly #lastBuilds = new Map<string, Promise<unknown>>();
  readonly #unbuilt = new LRUCache<string, true>({ max: 10_000, ttl: UNBUILT_FOR_MS });

  constructor(parts: Parts, { seed = 1 }: CommunitySettings = {}) {
    this.#parts = parts;
    this.#seed = seed;
    parts.ledger.follow({
      committing: async (workshop, { kind }) => {
        if (kind === "ERASE") await forget(workshop);
        await this.#admit(workshop);
      },
      committed: (group, { kind }) => {
        if (kind === "COMMUNITIES") this.#unbuilt.delete(group);
      },
    });
  }

  async start(): Promise<void> {}

  /** A build that is running fails, and leaves the one before it in effect. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#lastBuilds.values());
  }

  /** Returns once committed. Reads and writes go on meanwhile. */
  async build({ group, asOf, resolution: given }: BuildCommunitiesInput): Promise<CommunityBuild> {
    checkText(group, "group", LONGEST.group);
    const resolution = given ?? 1;
    if (!(resolution > 0 && resolution <= MAX_RESOLUTION)) {
      throw badInput(`"resolution" is ${resolution}, but must be above 0 and at most ${MAX_RESOLUTION}.`);
    }
    const task = { group, asOf, resolution, seed: this.#seed };
    const turn = this.#lastBuilds.get(group) ?? Promise.resolve();
    const building = turn.then(() => build(this.#parts, task, this.#stopping.signal));
    const settled = Promise.allSettled([building]).then(() => {
      if (this.#lastBuilds.get(group) === settled) this.#lastBuilds.delete(group);
    });
    this.#lastBuilds.set(group, settled);
    return building;
  }

  /** The largest first. */
  list(requests: readonly PageRequest[]): Promise<Page<Community>[]> {
    return this.#parts.graph.each(requests, read.page);
  }

  byId(requests: readonly ById[]): Promise<(Community | null)[]> {
    return this.#parts.graph.each(requests, read.communityById);
  }

  /** The best connected first. */
  members(requests: readonly (OfCommunity & PageRequest)[]): Promise<Page<Entity>[]> {
    return this.#parts.graph.each(requests, read.members);
  }

  /** The id of each entity's community. */
  memberships(requests: readonly ById[]): Promise<(string | null)[]> {
    const builds = new Map<View, Promise<CommunityBuild | null>>();
    return this.#parts.graph.each(requests, async (source, request) => {
      if (!builds.has(request.view)) builds.set(request.view, read.buildAt(source, request.view));
      const inEffect = await builds.get(request.view);
      return inEffect ? read.membership(source, request, inEffect) : null;
    });
  }

  buildsInEffect(requests: readonly { readonly view: View }[]): Promise<(CommunityBuild | null)[]> {
    return this.#parts.graph.each(requests, (source, { view }) => read.buildAt(source, view));
  }

  /** Every build up to `knownAt`, the latest `asOf` first. */
  builds(requests: readonly PageRequest[]): Promise<Page<CommunityBuild>[]> {
    return this.#parts.graph.each(requests, read.builds);
  }

  async #admit({ group, draft }: Workshop): Promise<void> {
    if (this.#unbuilt.has(group)) return;
    const added = new Map<string, FactRow>();
    for (const [change, fact] of draft.changes("facts")) {
      if (fact.recordedFrom !== draft.recordedAt || fact.recordedTo !== FOREVER) continue;
      if (change === "remove") added.delete(fact.id);
      else added.set(fact.id, fact);
    }
    if (added.size === 0) return;
    const inEffect = await read.buildAt(draft, { asOf: draft.recordedAt, knownAt: draft.recordedAt });
    if (inEffect) await join([...added.values()], inEffect, draft);
    else this.#unbuilt.set(group, true);
  }
}
