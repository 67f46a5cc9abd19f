import { believed } from "../../graph/recorded-time.ts";
import { type Candidates, credit } from "./candidates.ts";
import { narrowedTo, type Pool } from "./pool.ts";
import { WEIGHTS } from "./weights.ts";

/** How many of an entity's facts are tried for a second hop, and how many of the center's mentions are read. */
const MOST_TRIED = 1000;

/** Hops from one entity, over the facts that are eligible. */
export class Distances {
  readonly #facts: Pool;
  readonly #center: string;
  readonly #docs: number[] = [];
  readonly #neighbors = new Set<string>();

  constructor(facts: Pool, center: string) {
    this.#facts = facts;
    this.#center = center;
    facts.shelf.links.some(center, (doc, other) => {
      if (!facts.eligible.mask[doc]) return false;
      this.#docs.push(doc);
      this.#neighbors.add(other);
      return false;
    });
  }

  /** The part of a pool that is nearest the center. It is searched by itself, so that the cut cannot lose it. */
  async nearby(pool: Pool): Promise<Pool> {
    const { kind, shelf, source, view } = pool;
    if (kind === "facts") return narrowedTo(pool, this.#docs);
    let owners = kind === "entities" ? [this.#center, ...this.#neighbors] : [];
    if (kind === "episodes") {
      const where = { entity: this.#center, ...believed(view) };
      const order = { by: ["stated", "episode"], descending: true, distinct: true } as const;
      const mentions = await source.find("mentions", { index: "byEntity", where, order, limit: MOST_TRIED });
      owners = mentions.map(({ episode }) => episode);
    }
    return narrowedTo(
      pool,
      owners.flatMap((owner) => shelf.docsOf(owner)),
    );
  }

  weigh({ kind, shelf, allowed: near }: Pool, candidates: Candidates): void {
    for (const candidate of candidates.all()) {
      const { doc, score } = candidate;
      let hops = near.mask[doc] ? 0 : Number.POSITIVE_INFINITY;
      if (kind === "entities") hops = this.#hops(shelf.owner(doc));
      else if (kind === "facts" && hops > 0) hops = Math.min(...shelf.links.ends(doc).map((end) => this.#hops(end)));
      const share = WEIGHTS.distance[hops];
      if (share !== undefined) credit(candidate, "DISTANCE", hops, score * share);
    }
  }

  #hops(id: string): number {
    if (id === this.#center) return 0;
    if (this.#neighbors.has(id)) return 1;
    const { shelf, eligible } = this.#facts;
    let [tried, joined] = [0, false];
    shelf.links.some(id, (doc, other) => {
      if (!eligible.mask[doc]) return false;
      joined = this.#neighbors.has(other);
      return joined || ++tried >= MOST_TRIED;
    });
    return joined ? 2 : Number.POSITIVE_INFINITY;
  }
}
