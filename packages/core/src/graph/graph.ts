import type { Attributes, Ontology } from "@erstwhile/ontology";
import { groupBy } from "../collections.ts";
import { batchingReader } from "../store/batching-reader.ts";
import { committedGroups, latestCommit } from "../store/latest-commit.ts";
import type { Reader, Store } from "../store/store.ts";
import * as claims from "./claims.ts";
import * as decisions from "./decisions.ts";
import * as entities from "./entities.ts";
import * as episodes from "./episodes.ts";
import * as facts from "./facts.ts";
import { neighborhood } from "./neighborhood.ts";
import type {
  AttributeHistoryRequest,
  ById,
  DecisionsRequest,
  EntitiesRequest,
  FactsRequest,
  NeighborhoodRequest,
  OfEntity,
  PageRequest,
  TimelineRequest,
} from "./requests.ts";
import type {
  AttributeValue,
  Claim,
  Decision,
  Entity,
  Episode,
  Fact,
  GroupStatus,
  Neighborhood,
  Page,
  Supersession,
  TimelineEntry,
} from "./results.ts";
import type { Source } from "./source.ts";
import { summary } from "./summary.ts";
import { timeline } from "./timeline.ts";
import * as values from "./values.ts";
import { type Clocks, View } from "./view.ts";

type Guard = (group: string, latest: number, reader: Reader) => Promise<void>;

/**
 * Every read. A method takes many requests, each with its own view, and answers each in turn; the number of store
 * calls does not grow with the number of requests.
 */
export class Graph {
  readonly #store: Store;
  readonly #ontology: Ontology;
  readonly #now: () => number;
  #guard: Guard | undefined;

  constructor(store: Store, ontology: Ontology, now: () => number = Date.now) {
    this.#store = store;
    this.#ontology = ontology;
    this.#now = now;
  }

  /** `guard` runs before each view is given out, and refuses the group by throwing. */
  guardWith(guard: Guard): void {
    this.#guard = guard;
  }

  /** Fixes the snapshot for a series of reads. `view.at(clocks)` gives others without a store call. */
  async view({ group, ...clocks }: Clocks & { readonly group: string }): Promise<View> {
    const latest = await latestCommit(this.#store.read(group), group);
    await this.#guard?.(group, latest, this.#store.read(group));
    return this.#present(group, latest).at(clocks);
  }

  async groups(): Promise<string[]> {
    return [...(await committedGroups(this.#store)).keys()];
  }

  /** A view of each group, to list it and count its rows. One that has another ontology does not spoil the list. */
  async listing(): Promise<View[]> {
    return [...(await committedGroups(this.#store))].map(([group, latest]) => this.#present(group, latest));
  }

  #present(group: string, latest: number): View {
    // Commits in quick succession run ahead of the wall clock, and "now" must not fall before them.
    return new View(group, latest, { asOf: Math.max(this.#now(), latest), asOfGiven: false, knownAt: latest });
  }

  /** The state of the group's queue at present, which has no history. */
  status(group: string): Promise<GroupStatus> {
    return episodes.status(this.#store.read(group));
  }

  async entitiesById(requests: readonly ById[]): Promise<(Entity | null)[]> {
    const byView = Array.from(
      groupBy(requests, ({ view }) => view),
      ([view, asked]) => ({ view, asked }),
    );
    const found = new Map<ById, Entity | null>();
    await this.each(byView, async (source, { view, asked }) => {
      const rows = await entities.byIds(
        source,
        view,
        asked.map(({ id }) => id),
      );
      for (const [position, request] of asked.entries()) found.set(request, rows[position] ?? null);
    });
    return requests.map((request) => found.get(request) ?? null);
  }

  entities(requests: readonly EntitiesRequest[]): Promise<Page<Entity>[]> {
    return this.each(requests, entities.page);
  }

  /** The spellings of an entity's name, the one that is shown among them. */
  aliases(requests: readonly ById[]): Promise<string[][]> {
    return this.each(requests, entities.aliases);
  }

  /** The values that an entity's attributes have at `asOf`. */
  attributes(requests: readonly OfEntity[]): Promise<Attributes[]> {
    return this.each(requests, values.attributes);
  }

  /** The values that they have at any time, the latest first. */
  attributeHistory(requests: readonly AttributeHistoryRequest[]): Promise<Page<AttributeValue>[]> {
    return this.each(requests, values.history);
  }

  /** A few sentences from an entity's attributes and latest valid facts. Null when it has neither. */
  summaries(requests: readonly ById[]): Promise<(string | null)[]> {
    return this.each(requests, summary);
  }

  /** An entity's facts and attribute values, whatever their validity, in the order of their starts. */
  timelines(requests: readonly TimelineRequest[]): Promise<Page<TimelineEntry>[]> {
    return this.each(requests, timeline);
  }

  /** The episodes that mention an entity, the latest first. */
  entityEpisodes(requests: readonly (ById & PageRequest)[]): Promise<Page<Episode>[]> {
    return this.each(requests, episodes.ofEntity);
  }

  /** The version that is believed at `knownAt`, whatever its validity. */
  factsById(requests: readonly ById[]): Promise<(Fact | null)[]> {
    return this.each(requests, facts.byId);
  }

  facts(requests: readonly FactsRequest[]): Promise<Page<Fact>[]> {
    return this.each(requests, facts.page);
  }

  /** A fact's versions up to `knownAt`, the oldest first. */
  factVersions(requests: readonly (ById & PageRequest)[]): Promise<Page<Fact>[]> {
    return this.each(requests, facts.versions);
  }

  /** The claims that a fact or an attribute's value cites, the latest stated first. `asOf` hides none. */
  evidence(requests: readonly (ById & PageRequest)[]): Promise<Page<Claim>[]> {
    return this.each(requests, facts.evidence);
  }

  /** The episodes of that evidence, each once. */
  factEpisodes(requests: readonly (ById & PageRequest)[]): Promise<Page<Episode>[]> {
    return this.each(requests, episodes.ofFact);
  }

  /** What cut a fact short, the earliest in effect first. */
  supersededBy(requests: readonly ById[]): Promise<Supersession[][]> {
    return this.each(requests, decisions.supersessions);
  }

  /** The facts that cite an episode, whatever their validity. */
  episodeFacts(requests: readonly ById[]): Promise<Fact[][]> {
    return this.each(requests, facts.ofEpisode);
  }

  episodeClaims(requests: readonly (ById & PageRequest)[]): Promise<Page<Claim>[]> {
    return this.each(requests, claims.ofEpisode);
  }

  mentionNames(requests: readonly ById[]): Promise<string[]> {
    return this.each(requests, claims.mentionName);
  }

  claimsById(requests: readonly ById[]): Promise<(Claim | null)[]> {
    return this.each(requests, facts.claimById);
  }

  /** `asOf` hides none. */
  episodesById(requests: readonly ById[]): Promise<(Episode | null)[]> {
    return this.each(requests, episodes.byId);
  }

  /** The latest stated first. */
  episodes(requests: readonly episodes.EpisodesRequest[]): Promise<Page<Episode>[]> {
    return this.each(requests, episodes.page);
  }

  decisionsById(requests: readonly ById[]): Promise<(Decision | null)[]> {
    return this.each(requests, decisions.byId);
  }

  /** The latest recorded first. */
  decisions(requests: readonly DecisionsRequest[]): Promise<Page<Decision>[]> {
    return this.each(requests, decisions.page);
  }

  /** Empty when the centre does not exist at the view. */
  neighborhoods(requests: readonly NeighborhoodRequest[]): Promise<Neighborhood[]> {
    return this.each(requests, neighborhood);
  }

  /** Runs a read that is written for one request on many, so that their store calls go together. */
  each<Request extends { readonly view: View }, Result>(
    requests: readonly Request[],
    read: (source: Source, request: Request) => Promise<Result>,
  ): Promise<Result[]> {
    const sources = new Map<string, Source>();
    return Promise.all(
      requests.map(async (request) => {
        const { group } = request.view;
        const source = sources.get(group) ?? { ...batchingReader(this.#store.read(group)), ontology: this.#ontology };
        sources.set(group, source);
        return read(source, request);
      }),
    );
  }
}
