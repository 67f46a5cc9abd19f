import { believed } from "../graph/recorded-time.ts";
import type { ById } from "../graph/requests.ts";
import type { Source } from "../graph/source.ts";
import type { Parts } from "../parts.ts";

/** The key of a migrated entity. An episode's key is its bare uuid. */
export function graphitiKey(uuid: string): string {
  return `graphiti:${uuid}`;
}

/** The fact that one of Graphiti's edges is at the view, if any. */
export async function factIdOf(source: Source, { view, id: uuid }: ById): Promise<string | null> {
  const claims = await source.find("graphitiClaims", { index: "key", where: { uuid } });
  const cited = await Promise.all(
    claims.map(({ episode, claim }) =>
      source.find("evidence", { index: "byEpisode", where: { episode, claim, ...believed(view) }, limit: 1 }),
    ),
  );
  return cited.flat()[0]?.fact ?? null;
}

export class GraphitiIds {
  readonly #graph: Parts["graph"];

  constructor({ graph }: Parts) {
    this.#graph = graph;
  }

  /** Each `id` is the uuid of a migrated edge. */
  factIds(requests: readonly ById[]): Promise<(string | null)[]> {
    return this.#graph.each(requests, factIdOf);
  }
}
