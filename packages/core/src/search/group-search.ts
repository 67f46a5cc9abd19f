import { setImmediate } from "node:timers/promises";
import { byId } from "../graph/entities.ts";
import type { Source } from "../graph/source.ts";
import type { View } from "../graph/view.ts";
import { FOREVER } from "../time/moment.ts";
import { facts } from "./kinds/facts.ts";
import type { Kind } from "./kinds/kind.ts";
import type { Library } from "./library.ts";
import type { Plan } from "./plan.ts";
import { bestFirst } from "./rank/best.ts";
import type { Candidate } from "./rank/candidates.ts";
import { weighConversation } from "./rank/conversation.ts";
import { Distances } from "./rank/distance.ts";
import { expand } from "./rank/expand.ts";
import { narrowedTo, type Pool } from "./rank/pool.ts";
import { diversify, replaceScores, weighMentions } from "./rank/rerank.ts";
import { LEAST_DEPTH, retrieve } from "./rank/retrieve.ts";
import type { Hit, SearchRequest } from "./requests.ts";
import { eligibleOn } from "./shelf/eligible.ts";

/** How many more than were asked for a reranker chooses from. */
const RERANKED_EXTRA = 30;
const MOST_READ_AT_ONCE = 2000;

/** What the searches of one request share. */
export interface Shared {
  readonly library: Library;
  readonly plan: Plan;
  /** The query's vector, at length 1. */
  vector(): Promise<Float32Array | undefined>;
  rerank(texts: readonly string[]): Promise<number[]>;
}

/** All of a kind that the clocks allow. */
export async function openPool<Row>(
  library: Library,
  kind: Kind<Row>,
  view: View,
  request: SearchRequest,
): Promise<Pool> {
  const times = kind.times(view, request);
  const { shelf } = await library.open(view.group, kind, view.at({ knownAt: FOREVER }).knownAt);
  const eligible = eligibleOn(shelf, view, times, [request.validity, request.during]);
  return { kind: kind.name, view, source: library.source(view.group), shelf, eligible, allowed: eligible };
}

/** One request's search of one group. */
export class GroupSearch {
  readonly #shared: Shared;
  readonly #view: View;
  readonly #source: Source;
  #distances: Promise<Distances | undefined> | undefined;

  constructor(shared: Shared, view: View) {
    this.#shared = shared;
    this.#view = view;
    this.#source = shared.library.source(view.group);
  }

  async hits<Row extends { readonly id: string }>(kind: Kind<Row>): Promise<Hit<Row>[]> {
    const { request, first, ranker, minScore } = this.#shared.plan;
    const [whole, few] = await Promise.all([
      this.#pool(kind),
      kind.few(this.#source, this.#view, request),
      this.#shared.vector(),
    ]);
    const { shelf } = whole;
    const pool = few
      ? narrowedTo(
          whole,
          few.flatMap((id) => shelf.docsOf(id)),
        )
      : whole;
    const reranks = ranker === "MMR" || ranker === "CROSS_ENCODER" || ranker === "MENTIONS";
    const found = await this.#find(kind, pool, reranks ? first + RERANKED_EXTRA : first);
    if (reranks && found.size > 0) await this.#rerank(kind, pool, found);
    return [...found.keys()]
      .sort(bestFirst(shelf))
      .filter(({ score }) => score >= minScore)
      .slice(0, first)
      .map((candidate) => {
        const { doc, score, signals } = candidate;
        return { row: found.get(candidate) as Row, view: this.#view, score, signals, part: shelf.parts.get(doc) };
      });
  }

  #pool<Row>(kind: Kind<Row>): Promise<Pool> {
    return openPool(this.#shared.library, kind, this.#view, this.#shared.plan.request);
  }

  /** The best candidates that the store confirms. It looks ever deeper until enough have passed the filter. */
  async #find<Row extends { readonly id: string }>(
    kind: Kind<Row>,
    pool: Pool,
    wanted: number,
  ): Promise<Map<Candidate, Row>> {
    const { request } = this.#shared.plan;
    const rows = new Map<string, Row | undefined>();
    for (let depth = Math.max(LEAST_DEPTH, 2 * wanted); ; depth *= 4) {
      const { ranked, cut } = await this.#rank(pool, depth);
      const found = new Map<Candidate, Row>();
      for (let start = 0, step = wanted; start < ranked.length && found.size < wanted; ) {
        request.signal?.throwIfAborted();
        const some = ranked.slice(start, start + step);
        const unread = some.map(({ doc }) => pool.shelf.owner(doc)).filter((id) => !rows.has(id));
        for (const id of unread) rows.set(id, undefined);
        for (const row of await kind.read(this.#source, this.#view, unread, request)) rows.set(row.id, row);
        for (const candidate of some) {
          const row = rows.get(pool.shelf.owner(candidate.doc));
          if (row && found.size < wanted) found.set(candidate, row);
        }
        start += step;
        step = Math.min(step * 4, MOST_READ_AT_ONCE);
      }
      if (found.size >= wanted || !cut) return found;
      await setImmediate();
    }
  }

  async #rank(pool: Pool, depth: number): Promise<{ ranked: Candidate[]; cut: boolean }> {
    const { plan } = this.#shared;
    this.#distances ??= this.#measure();
    const [vector, distances] = await Promise.all([this.#shared.vector(), this.#distances]);
    const near = await distances?.nearby(pool);
    plan.request.signal?.throwIfAborted();
    const { candidates, cut } = await retrieve(pool, plan, vector, depth, near);
    // These signals pass on shares of scores, and RRF has only ranks.
    if (pool.kind === "episodes" && plan.ranker !== "RRF") weighConversation(pool, candidates, plan.terms);
    if (plan.methods.has("GRAPH")) {
      const ofFacts = pool.kind === "facts" ? pool : await this.#pool(facts);
      const matches = ofFacts === pool ? candidates : (await retrieve(ofFacts, plan, vector, LEAST_DEPTH)).candidates;
      await expand(pool, candidates, ofFacts, matches.ranked());
    }
    if (near) distances?.weigh(near, candidates);
    return { ranked: candidates.ranked(), cut };
  }

  /** Undefined when the center is not in this group at the view. */
  async #measure(): Promise<Distances | undefined> {
    const { center } = this.#shared.plan.request;
    const entity = center == null ? null : await byId(this.#source, { view: this.#view, id: center });
    return entity ? new Distances(await this.#pool(facts), entity.id) : undefined;
  }

  async #rerank<Row>(kind: Kind<Row>, pool: Pool, found: ReadonlyMap<Candidate, Row>): Promise<void> {
    const { ranker, first, diversity } = this.#shared.plan;
    const candidates = [...found.keys()];
    if (ranker === "MENTIONS") return weighMentions(pool, candidates);
    const texts = await Promise.all(
      [...found].map(([{ doc }, row]) => kind.text(this.#source, this.#view, row, pool.shelf.parts.get(doc))),
    );
    if (ranker === "MMR") return diversify(pool, candidates, texts, first, diversity);
    replaceScores(candidates, await this.#shared.rerank(texts));
  }
}
