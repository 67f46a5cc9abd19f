import type { Community } from "../communities/read.ts";
import type { Entity, Episode, Fact } from "../graph/results.ts";
import { GroupSearch, type Shared } from "./group-search.ts";
import { communities } from "./kinds/communities.ts";
import { entities } from "./kinds/entities.ts";
import { episodes } from "./kinds/episodes.ts";
import { facts } from "./kinds/facts.ts";
import type { Kind } from "./kinds/kind.ts";
import type { Hit } from "./requests.ts";

/** Each list is computed only when it is asked for, and has the best hit first. */
export class SearchResults {
  readonly #shared: Shared;
  readonly #groups: readonly GroupSearch[];

  constructor(shared: Shared) {
    this.#shared = shared;
    this.#groups = shared.plan.request.views.map((view) => new GroupSearch(shared, view));
  }

  facts(): Promise<Hit<Fact>[]> {
    return this.#hits(facts);
  }

  entities(): Promise<Hit<Entity>[]> {
    return this.#hits(entities);
  }

  episodes(): Promise<Hit<Episode>[]> {
    return this.#hits(episodes);
  }

  communities(): Promise<Hit<Community>[]> {
    return this.#hits(communities);
  }

  /** Each group is ranked as if it were the only one. */
  async #hits<Row extends { readonly id: string }>(kind: Kind<Row>): Promise<Hit<Row>[]> {
    const hits = await Promise.all(this.#groups.map((group) => group.hits(kind)));
    return hits
      .flat()
      .sort((a, b) => b.score - a.score)
      .slice(0, this.#shared.plan.first);
  }
}
