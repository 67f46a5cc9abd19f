// Graph expansion: what is next to the facts that match best.
import { buildAt, membership } from "../../communities/read.ts";
import { believed } from "../../graph/recorded-time.ts";
import type { Candidate, Candidates } from "./candidates.ts";
import type { Pool } from "./pool.ts";
import { WEIGHTS } from "./weights.ts";

const SEEDS = 5;
/** An entity with more facts than this says little about any one of them, and is passed over. */
const HUB = 100;
const EPISODES_A_FACT = 3;

/** `matches` are from `facts`, the best first. */
export async function expand(
  pool: Pool,
  candidates: Candidates,
  facts: Pool,
  matches: readonly Candidate[],
): Promise<void> {
  const seeds = matches.slice(0, SEEDS).map(({ doc, score }) => ({ doc, score }));
  const reached = await Promise.all(seeds.map(({ doc }) => nextTo(pool, facts, doc)));
  const credited = new Set<number>();
  seeds.forEach(({ score }, at) => {
    for (const [doc, share] of reached[at] ?? []) {
      if (!pool.allowed.mask[doc] || credited.has(doc)) continue;
      credited.add(doc);
      candidates.add(doc, "GRAPH", 1, WEIGHTS.graph * score * share);
    }
  });
}

async function nextTo(
  { kind, shelf, source, view }: Pool,
  facts: Pool,
  seed: number,
): Promise<[doc: number, share: number][]> {
  const { links } = facts.shelf;
  const ofOwners = (owners: readonly string[]): [number, number][] =>
    owners.flatMap((owner) => shelf.docsOf(owner)).map((doc) => [doc, 1]);
  switch (kind) {
    case "facts":
      return links.ends(seed).flatMap((entity) => {
        const docs: number[] = [];
        const isHub = links.some(
          entity,
          (doc) => doc !== seed && facts.eligible.mask[doc] === 1 && docs.push(doc) > HUB,
        );
        return isHub ? [] : docs.map((doc): [number, number] => [doc, 1 / Math.log2(1 + docs.length)]);
      });
    case "entities":
      return ofOwners(links.ends(seed));
    case "episodes": {
      const where = { fact: facts.shelf.owner(seed), ...believed(view) };
      const order = { by: ["stated", "episode"], descending: true } as const;
      const cited = await source.find("evidence", { index: "key", where, order, limit: EPISODES_A_FACT });
      return ofOwners(cited.map(({ episode }) => episode));
    }
    case "communities": {
      const [entities, build] = [links.ends(seed), await buildAt(source, view)];
      const ids = build ? await Promise.all(entities.map((id) => membership(source, { view, id }, build))) : [];
      return ofOwners(ids.filter((id) => id !== null));
    }
  }
}
